import Foundation

/// What is done to a node.
package enum Modifier: Sendable {
  case transform(Affine)
  /// A transform about the origin that changes with time.
  case move(Move, Channel)
  case opacity(Channel)
  /// The innermost fill wins.
  case fill(Paint)
  case stroke(Stroke)
  case filter(Filter)

  /// Where ink inside `box` may end up, at any moment.
  func bounds(around box: Box) -> Box {
    guard !box.isEmpty else { return box }
    switch self {
    case .transform(let matrix): return box.applying(matrix)
    case .move(let kind, let channel): return kind.sweep(box, over: channel.ranges)
    case .opacity, .fill: return box
    case .stroke(let stroke): return box.outset(by: stroke.reach)
    case .filter(let filter): return filter.bounds(around: box)
    }
  }
}

/// The transforms that can be animated, innermost first as CSS composes its properties.
package enum Move: Int, Sendable {
  case skew, scale, rotate, translate

  package func matrix(_ values: [Double]) -> Affine {
    switch self {
    case .translate: .translation(Point(values[0], values[1]))
    case .scale: .scale(values[0], values[1])
    case .rotate: .rotation(degrees: values[0])
    case .skew: .skew(degrees: values[0])
    }
  }

  func sweep(_ box: Box, over ranges: [ClosedRange<Double>]) -> Box {
    var swept = box.applying(matrix(ranges.map(\.lowerBound))).union(
      box.applying(matrix(ranges.map(\.upperBound))))
    guard self == .rotate else { return swept }
    // A corner is farthest out where its arc crosses an axis.
    for corner in box.corners {
      let facing = atan2(corner.y, corner.x) * 180 / .pi
      let first = ((facing + ranges[0].lowerBound) / 90).rounded(.up) * 90 - facing
      for angle in stride(from: first, through: min(ranges[0].upperBound, first + 270), by: 90) {
        swept = swept.including(Affine.rotation(degrees: angle).apply(corner))
      }
    }
    return swept
  }
}
