@testable import Kinetype

/// Says whether a picture shows a text, by the outlines and places of its glyphs.
struct Reader {
  struct Glyph {
    var outline: String
    var x: Double
    var y: Double
    var alpha: Double
  }

  let player: Player
  private let outlines: [String: String]

  init(_ svg: String) {
    player = Player(svg)
    let defined = player.root.descendants.compactMap { tag in tag["id"].map { ("#" + $0, tag["d"] ?? "") } }
    outlines = Dictionary(uniqueKeysWithValues: defined)
  }

  /// The text, set still and alone.
  init(plain text: String, _ options: [String: String] = [:]) throws {
    self.init(try TestScenes.scene(text, ["none"], options).frame())
  }

  /// Those that can be seen inside the picture, line by line from the left.
  func glyphs(at time: Double = 0) -> [Glyph] {
    let height = player.root.number("height") ?? 0
    return player.glyphs(at: time).filter { $0.alpha > 0.02 && (0...height).contains($0.y) }
      .map { Glyph(outline: outlines[$0.reference] ?? "", x: $0.x, y: $0.y, alpha: $0.alpha) }
      .sorted { abs($0.y - $1.y) > 1 ? $0.y < $1.y : $0.x < $1.x }
  }

  /// Whether just the other's glyphs show, opaque and as far from one another.
  func shows(_ other: Reader, at time: Double = 0) -> Bool {
    let (own, wanted) = (glyphs(at: time), other.glyphs())
    let places = { (all: [Glyph]) in all.flatMap { [$0.x - all[0].x, $0.y - all[0].y] } }
    return !wanted.isEmpty && own.map(\.outline) == wanted.map(\.outline)
      && own.allSatisfy { $0.alpha > 0.98 }
      && isClose(places(own), places(wanted), within: 0.5)
  }

  func shows(_ text: String, at time: Double = 0, _ options: [String: String] = [:]) throws -> Bool {
    shows(try Reader(plain: text, options), at: time)
  }
}
