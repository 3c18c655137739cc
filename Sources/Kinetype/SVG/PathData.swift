/// Spells an outline as relative path data, with every shorthand that keeps it exact.
struct PathData {
  private var text: [UInt8] = []
  private var command: Unicode.Scalar = " "
  /// Whether the text ends in a number that has a decimal point; nil if it ends in a command.
  private var endsInFraction: Bool?
  private let decimals: Int

  /// `isUniform` keeps one command per verb, so that two outlines with the same verbs can be interpolated.
  static func spell(_ outline: Outline, decimals: Int, isUniform: Bool = false) -> Markup {
    var data = PathData(decimals: decimals)
    // Rounding the points first keeps the offsets' errors from adding up.
    var outline = outline
    outline.points = outline.points.map {
      Point($0.x.rounded(decimals: decimals), $0.y.rounded(decimals: decimals))
    }
    var mirrored: (verb: Outline.Verb, handle: Point)?
    outline.forEachSegment { verb, pen, points in
      let first = (points.first ?? pen) - pen
      let implied = mirrored?.verb == verb ? mirrored?.handle ?? .zero : .zero
      let isSmooth = !isUniform && points.count > 1 && (first - implied).length < 1e-9
      mirrored = points.count > 1 ? (verb, points[points.endIndex - 1] - points[points.endIndex - 2]) : nil
      if verb == .line, !isUniform, first.x == 0 || first.y == 0 {
        data.start(first.y == 0 ? "h" : "v")
        return data.add(first.y == 0 ? first.x : first.y)
      }
      switch verb {
      case .move: data.start("m")
      case .line: data.start("l")
      case .quad: data.start(isSmooth ? "t" : "q")
      case .cubic: data.start(isSmooth ? "s" : "c")
      case .close: data.start("z")
      }
      for point in points.dropFirst(isSmooth ? 1 : 0) {
        data.add(point.x - pen.x)
        data.add(point.y - pen.y)
      }
    }
    return Markup(text: String(decoding: data.text, as: UTF8.self))
  }

  private mutating func start(_ next: Unicode.Scalar) {
    // A command repeats by itself, except that a move goes on as lines.
    if next != (command == "m" ? "l" : command) || next == "z" {
      text.append(UInt8(ascii: next))
      endsInFraction = nil
    }
    command = next
  }

  private mutating func add(_ value: Double) {
    var spelled = short(value, decimals)
    spelled.withUTF8 { digits in
      let point = UInt8(ascii: ".")
      if let endsInFraction, digits[0] != UInt8(ascii: "-"), !(digits[0] == point && endsInFraction) {
        text.append(UInt8(ascii: " "))
      }
      text += digits
      endsInFraction = digits.contains(point)
    }
  }
}

extension Outline {
  /// SVG path data, exact for a glyph's outline.
  package var pathData: String { PathData.spell(self, decimals: 2).source }
}
