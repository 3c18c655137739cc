import CFreeType

/// FreeType: reads one face's unhinted outlines, in font units with y down.
///
/// It is not thread safe. Each reader has a FreeType library of its own, so readers need no common lock.
final class OutlineReader {
  private let library: FT_Library
  private let face: FT_Face

  /// Nil if FreeType cannot open the face. `coordinates` has a value for each axis.
  init?(_ location: FontLocation, coordinates: [Double]) {
    var library: FT_Library?
    var face: FT_Face?
    guard FT_Init_FreeType(&library) == 0, let library else { return nil }
    guard FT_New_Face(library, location.path, location.index, &face) == 0, let face else {
      FT_Done_FreeType(library)
      return nil
    }
    self.library = library
    self.face = face
    var fixed = coordinates.map { FT_Fixed(($0 * 65536).rounded()) }
    guard fixed.isEmpty || FT_Set_Var_Design_Coordinates(face, FT_UInt(fixed.count), &fixed) == 0 else {
      return nil
    }
  }

  // The library closes its faces.
  deinit { FT_Done_FreeType(library) }

  var family: String? { face.pointee.family_name.map { String(cString: $0) } }
  var style: String? { face.pointee.style_name.map { String(cString: $0) } }
  var hasOutlines: Bool { face.pointee.face_flags & FT_FACE_FLAG_SCALABLE != 0 }
  var hasBitmaps: Bool { face.pointee.num_fixed_sizes > 0 }

  /// Nil if the glyph's data is damaged.
  func outline(of glyph: UInt32) -> Outline? {
    guard FT_Load_Glyph(face, glyph, FT_Int32(FT_LOAD_NO_SCALE)) == 0, let slot = face.pointee.glyph,
      slot.pointee.format == FT_GLYPH_FORMAT_OUTLINE
    else { return nil }
    // The shift doubles every coordinate, so that the midpoints that TrueType implies are not rounded.
    var callbacks = FT_Outline_Funcs(
      move_to: { Pen.draw(.move, [$0], with: $1) }, line_to: { Pen.draw(.line, [$0], with: $1) },
      conic_to: { Pen.draw(.quad, [$0, $1], with: $2) },
      cubic_to: { Pen.draw(.cubic, [$0, $1, $2], with: $3) },
      shift: 1, delta: 0)
    var pen = Pen()
    let status = withUnsafeMutablePointer(to: &pen) {
      FT_Outline_Decompose(&slot.pointee.outline, &callbacks, $0)
    }
    pen.closeContour()
    return status == 0 ? pen.outline : nil
  }
}

/// Collects the segments that FreeType reports, which never include a close.
private struct Pen {
  var outline: Outline = Outline()
  private var start: Point?

  static func draw(
    _ verb: Outline.Verb, _ doubled: [UnsafePointer<FT_Vector>?], with pen: UnsafeMutableRawPointer?
  ) -> Int32 {
    let points = doubled.compactMap { $0?.pointee }.map { Point(Double($0.x) / 2, 0 - Double($0.y) / 2) }
    pen?.assumingMemoryBound(to: Pen.self).pointee.add(verb, points)
    return 0
  }

  private mutating func add(_ verb: Outline.Verb, _ points: [Point]) {
    if verb == .move {
      closeContour()
      start = points.first
    }
    outline.verbs.append(verb)
    outline.points += points
  }

  mutating func closeContour() {
    guard let start else { return }
    while outline.verbs.last == .line, outline.points.last == start { removeLastPoint() }
    // A contour of one point is an anchor for hinting, and has no ink.
    if outline.verbs.last == .move { removeLastPoint() } else { outline.add(.close) }
  }

  private mutating func removeLastPoint() {
    outline.verbs.removeLast()
    outline.points.removeLast()
  }
}
