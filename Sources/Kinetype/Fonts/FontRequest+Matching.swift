extension FontRequest {
  /// The slope that CSS gives `oblique`, as a value of the `slnt` axis.
  private static let obliqueSlant: Double = -14

  /// Refuses values that no font could honour.
  func validate() throws {
    guard size.isFinite, size > 0 else {
      throw KinetypeError("the font size is \(size); use a number above 0")
    }
    if let weight, !(1...1000).contains(weight) {
      throw KinetypeError("the font weight is \(Self.spell(weight)); use 1 to 1000")
    }
    if let width, !(width.isFinite && width > 0) {
      throw KinetypeError("the font width is \(Self.spell(width)); use a percentage above 0")
    }
    if let tag = variations.filter({ !$0.value.isFinite }).keys.min() {
      throw KinetypeError("the axis \(quoted(tag)) is not set to a finite number; give it one")
    }
    for (tag, value) in features.sorted(by: <) {
      guard OpenTypeTag(tag) != nil else {
        throw KinetypeError("\(quoted(tag)) is not a font feature; use a four-letter tag such as 'tnum'")
      }
      guard UInt32(exactly: value) != nil else {
        throw KinetypeError(
          "the font feature \(quoted(tag)) cannot be \(value); use 0, 1 or an alternate's number")
      }
    }
  }

  /// Refuses variations that `typeface` lacks, since they are asked for by exact name and value.
  func validateVariations(for typeface: Typeface) throws {
    let font = quoted(typeface.names.family)
    for (tag, value) in variations.sorted(by: { $0.key < $1.key }) {
      guard !typeface.axes.isEmpty else {
        throw KinetypeError(
          "\(font) is not a variable font, so it has no axis \(quoted(tag)); use one that is")
      }
      guard let axis = typeface.axes.first(where: { $0.name == tag }) else {
        let advice = Suggestion.advice(for: tag, in: typeface.axes.map(\.name))
        throw KinetypeError("\(font) has no axis \(quoted(tag)); \(advice)")
      }
      guard axis.range.contains(value) else {
        let range = "\(Self.spell(axis.range.lowerBound)) to \(Self.spell(axis.range.upperBound))"
        throw KinetypeError("the axis \(quoted(tag)) of \(font) cannot be \(Self.spell(value)); use \(range)")
      }
    }
  }

  /// The value for each axis of `typeface` that comes nearest to this request.
  func coordinates(in typeface: Typeface) -> [Double] {
    var wanted: [String: Double] = [:]
    wanted["wght"] = weight
    wanted["wdth"] = width
    if isItalic, !typeface.traits.isItalic {
      if typeface.axes.contains(where: { $0.name == "ital" }) {
        wanted["ital"] = 1
      } else {
        wanted["slnt"] = Self.obliqueSlant
      }
    }
    return zip(typeface.axes, typeface.coordinates).map { axis, own in
      axis.nearest(to: variations[axis.name] ?? wanted[axis.name] ?? own)
    }
  }

  /// What must be imitated because `typeface` lacks it. Colour fonts are left as they are.
  func synthesis(for typeface: Typeface) -> Synthesis {
    guard !typeface.hasColor else { return Synthesis() }
    return Synthesis(
      isBold: (weight ?? 0) >= 600 && typeface.traits.weight < 600 && variations["wght"] == nil,
      isItalic: isItalic && !typeface.traits.isItalic && variations["slnt"] == nil
        && variations["ital"] == nil)
  }

  /// A warning for each style that `typeface` imitates.
  func imitations(in typeface: Typeface) -> [String] {
    let lacking = [
      typeface.synthesis.isBold ? "weight \(Self.spell(weight ?? 700)) here, so bold" : nil,
      typeface.synthesis.isItalic ? "italic here, so a slant" : nil,
    ]
    return lacking.compactMap { $0 }.map {
      "\(quoted(typeface.names.family)) has no \($0) is synthesised; choose a font that has it"
    }
  }

  /// A warning for each way in which `typeface` visibly differs from this request.
  func shortfalls(of typeface: Typeface) -> [String] {
    let (font, traits) = (quoted(typeface.names.family), typeface.traits)
    var warnings = imitations(in: typeface)
    func compare(_ trait: String, axis: String, _ wanted: Double?, _ found: Double, step: Double) {
      // A static family has gaps, and the neighbouring step is what a browser would take too.
      let allowed = typeface.axes.contains { $0.name == axis } ? 0.5 : step
      guard let wanted, variations[axis] == nil, abs(wanted - found) > allowed else { return }
      warnings.append(
        "\(font) has no \(trait) \(Self.spell(wanted)) here, so \(Self.spell(found)) is used; "
          + "choose a font that has it")
    }
    if !typeface.synthesis.isBold { compare("weight", axis: "wght", weight, traits.weight, step: 100) }
    compare("width", axis: "wdth", width, traits.width, step: 12.5)
    if isItalic, !traits.isItalic, !typeface.synthesis.isItalic {
      warnings.append("\(font) has no italic here, so it is set upright; choose a font that has one")
    }
    return warnings
  }

  /// A number as a user would type it.
  static func spell(_ value: Double) -> String {
    Int(exactly: value).map(String.init) ?? String(Float(value))
  }
}
