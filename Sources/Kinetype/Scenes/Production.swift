/// Motion on its stage: what every output is made from.
package struct Production: Sendable {
  package var motion: Motion
  package var stage: Stage
  package var options: SVGOptions
  package var warnings: [String]

  /// Throws the first warning if the options are strict.
  init(motion: Motion, stage: Stage, options: SVGOptions, warnings more: [String] = []) throws {
    let refused = motion.passages.flatMap(\.layout.runs).filter { $0.style.safeLink == nil }.compactMap(
      \.style.link
    ).map {
      "the link to \(quoted($0)) is left out; use http, https, mailto or a relative address"
    }
    warnings = (motion.passages.flatMap(\.layout.warnings) + refused + more).distinct
    if options.isStrict, let first = warnings.first { throw KinetypeError(first) }
    (self.motion, self.stage, self.options) = (motion, stage, options)
  }

  package var fonts: [TextLayout.UsedFont] {
    motion.passages.flatMap(\.layout.fonts).distinct
  }

  package func keyframes() throws -> Keyframes {
    let keyframes = try Keyframes(motion, tolerance: options.tolerance)
    if options.format == .smil, SMILAnimator.keyCount(of: keyframes) > Limits.keys {
      throw Limits.tooManyKeys
    }
    return keyframes
  }

  package func svg(_ keyframes: Keyframes) -> String {
    switch options.format {
    case .css: SVGDocument.css(keyframes, on: stage)
    case .smil: SVGDocument.smil(keyframes, on: stage)
    }
  }

  /// One moment, or the poster, straight from the motion.
  package func frame(at time: Double?) throws -> String {
    try time?.require(in: 0...1e9, "the moment", unit: "s")
    return SVGDocument.still(motion, at: time, on: stage)
  }

  package func rendering() throws -> Rendering {
    guard !options.isLottie else {
      throw KinetypeError(
        "only 'kinetype render' and 'kinetype handoff' write Lottie; use the format css or smil here")
    }
    let keyframes = try keyframes()
    return Rendering(
      svg: svg(keyframes), width: stage.width, height: stage.height, duration: keyframes.duration,
      loops: keyframes.loops, warnings: warnings)
  }
}

/// A finished SVG, and what a page needs to know about it.
public struct Rendering: Hashable, Sendable {
  /// The document.
  public let svg: String
  /// The picture's width, in px.
  public let width: Double
  /// The picture's height, in px.
  public let height: Double
  /// Seconds until the motion ends, or until it starts over if it loops.
  public let duration: Double
  /// Whether the motion goes on forever.
  public let loops: Bool
  /// What could not be drawn as asked, each with its fix.
  public let warnings: [String]
}
