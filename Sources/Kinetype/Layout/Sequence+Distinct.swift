extension Sequence where Element: Hashable {
  /// The first of each element, in order.
  package var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
