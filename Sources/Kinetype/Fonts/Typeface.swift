import Synchronization

/// An open face at one point of its axes. Lengths are in font units.
final class Typeface: Sendable {
  private struct Glyphs {
    var reader: OutlineReader
    var read: [UInt32: Glyph] = [:]
  }

  let location: FontLocation
  let names: TextLayout.UsedFont
  let shaper: Shaper
  let axes: [FontAxis]
  let coordinates: [Double]
  let traits: FontTraits
  let unitsPerEm: Double
  let ascent: Double
  let descent: Double
  private let glyphs: Mutex<Glyphs>

  convenience init(_ location: FontLocation) throws {
    try location.checkReadable()
    guard let shaper = Shaper(location) else {
      guard OutlineReader(location, coordinates: []) != nil else { throw location.damage }
      throw KinetypeError(
        "\(quoted(location.path)) is in a font format that is not supported; convert it to .ttf or .otf")
    }
    try self.init(location, shaper: shaper)
  }

  private init(_ location: FontLocation, shaper: Shaper) throws {
    let (axes, coordinates) = (shaper.axes, shaper.coordinates)
    guard let reader = OutlineReader(location, coordinates: coordinates) else { throw location.damage }
    guard reader.hasOutlines else {
      guard reader.hasBitmaps else { throw location.damage }
      throw KinetypeError("\(quoted(location.path)) holds bitmaps and no outlines; choose an outline font")
    }
    let settings = zip(axes, coordinates).filter { $0.defaultValue != $1 }
      .map { "\($0.name)=\(FontRequest.spell($1))" }
    names = TextLayout.UsedFont(
      family: reader.family ?? location.path,
      style: settings.isEmpty ? reader.style ?? "Regular" : settings.joined(separator: ","),
      path: location.path)
    self.location = location
    self.shaper = shaper
    self.axes = axes
    self.coordinates = coordinates
    traits = shaper.traits
    unitsPerEm = shaper.unitsPerEm
    (ascent, descent) = shaper.extents
    glyphs = Mutex(Glyphs(reader: reader))
  }

  /// The same face with a value for each of its axes.
  func varied(to coordinates: [Double]) throws -> Typeface {
    try Typeface(location, shaper: shaper.varied(to: coordinates))
  }

  /// Reads a glyph the first time that it is used.
  func glyph(_ id: UInt32) throws -> Glyph {
    try glyphs.withLock { glyphs in
      if let glyph = glyphs.read[id] { return glyph }
      guard let outline = glyphs.reader.outline(of: id) else { throw location.damage }
      let glyph = Glyph(outline: outline)
      glyphs.read[id] = glyph
      return glyph
    }
  }

  /// Whether shaping finds every glyph. It may compose, decompose or hide what the character map lacks.
  func canDraw(_ characters: ArraySlice<UInt16>) -> Bool {
    !shaper.shape(characters.indices, of: characters, options: Shaper.Options()).contains(where: \.isMissing)
  }
}
