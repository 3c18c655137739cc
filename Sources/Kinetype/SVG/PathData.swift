/// Spells an outline as relative path data, with every shorthand that keeps it exact.
struct PathData {
  private var text: String = ""
  private var command: Character = " "
  private var lastNumber: String?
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
      let offsets = points.map { $0 - pen }
      let implied = mirrored?.verb == verb ? mirrored?.handle ?? .zero : .zero
      let isSmooth = !isUniform && offsets.count > 1 && (offsets[0] - implied).length < 1e-9
      mirrored = offsets.count > 1 ? (verb, offsets[offsets.count - 1] - offsets[offsets.count - 2]) : nil
      switch verb {
      case .move: data.add("m", offsets)
      case .line where !isUniform && offsets[0].y == 0: data.add("h", numbers: [offsets[0].x])
      case .line where !isUniform && offsets[0].x == 0: data.add("v", numbers: [offsets[0].y])
      case .line: data.add("l", offsets)
      case .quad: data.add(isSmooth ? "t" : "q", offsets.dropFirst(isSmooth ? 1 : 0))
      case .cubic: data.add(isSmooth ? "s" : "c", offsets.dropFirst(isSmooth ? 1 : 0))
      case .close: data.add("z", numbers: [])
      }
    }
    return Markup(text: data.text)
  }

  private mutating func add(_ next: Character, _ offsets: some Sequence<Point>) {
    add(next, numbers: offsets.flatMap { [$0.x, $0.y] })
  }

  private mutating func add(_ next: Character, numbers: [Double]) {
    // A command repeats by itself, except that a move goes on as lines.
    if next != (command == "m" ? "l" : command) || next == "z" {
      text.append(next)
      lastNumber = nil
    }
    command = next
    for value in numbers {
      let digits = short(value, decimals)
      if let lastNumber, !digits.hasPrefix("-"), !(digits.hasPrefix(".") && lastNumber.utf8.contains(0x2E)) {
        text += " "
      }
      text += digits
      lastNumber = digits
    }
  }
}

extension Outline {
  /// SVG path data, exact for a glyph's outline.
  package var pathData: String { PathData.spell(self, decimals: 2).source }
}
