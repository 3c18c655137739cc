package func mix(_ a: Double, _ b: Double, _ share: Double) -> Double { a + (b - a) * share }

extension Comparable {
  package func clamped(to range: ClosedRange<Self>) -> Self {
    min(max(self, range.lowerBound), range.upperBound)
  }
}
