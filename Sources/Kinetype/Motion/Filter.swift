/// An image filter, in sRGB.
package enum Filter: Sendable {
  /// A Gaussian with this standard deviation.
  case blur(Channel)

  /// Beyond this many standard deviations, a blurred edge is fainter than half of one 8-bit step.
  static let blurReach: Double = 3

  func bounds(around box: Box) -> Box {
    switch self {
    case .blur(let radius): box.outset(by: radius.magnitude * Self.blurReach)
    }
  }
}
