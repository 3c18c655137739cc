import Kinetype
import KinetypeSite
import KinetypeTemplates

/// All that engineers need to rebuild or embed a scene, from one Motion and one set of Keyframes.
package enum Handoff {
  package enum Frames: String, CaseIterable, Sendable {
    /// The filmstrip's.
    case some
    case all
  }

  private typealias File = (name: String, content: String)

  private static let filmstripLength: Int = 8
  private static let mostFrames: Double = 20_000

  /// Returns the warnings.
  package static func write(_ scene: Scene, frames: Frames, to folder: String, source: String?) throws
    -> [String]
  {
    var (files, warnings) = try scene.produce { production in
      var (files, warnings) = try pictures(of: production, scene: scene, frames: frames)
      do { files.append(("Effect.swift", try SwiftRenderer.source(for: scene))) } catch let gap
        as SwiftRenderer.Unsupported
      {
        warnings.append(
          "a SwiftUI renderer cannot be printed for \(gap.what), so Effect.swift is left out; use motion.json or the Lottie file"
        )
      }
      return (files, production.warnings + warnings)
    }
    warnings = warnings.distinct
    if scene.options.isStrict, let first = warnings.first { throw KinetypeError(first) }
    try OutputFile.makeFolder(folder)
    let recipe = try SceneRecipe(scene, folder: Paths.canonical(folder) ?? folder)
    files += [("scene.yaml", recipe.text)] + recipe.effectFiles
    try BundleFolder(path: folder).write(files, source: source)
    return warnings
  }

  private static func pictures(of production: Production, scene: Scene, frames: Frames) throws -> (
    [File], warnings: [String]
  ) {
    let keyframes = try production.keyframes()
    let (spec, stills) = (MotionSpec(production, keyframes: keyframes), DesignFrames(production))
    let (css, json, lottie) = (
      SVGDocument.css(keyframes, on: production.stage), spec.json,
      try Lottie(production, keyframes: keyframes)
    )
    let strip =
      keyframes.duration == 0
      ? [0]
      : (0..<filmstripLength).map {
        keyframes.duration * Double($0) / Double(filmstripLength - (keyframes.loops ? 0 : 1))
      }

    let count = (keyframes.duration * production.options.fps - 1e-6).rounded(.up) + (keyframes.loops ? 0 : 1)
    guard frames == .some || count <= mostFrames else {
      throw KinetypeError(
        "\(number(count)) frames are over the limit of 20,000; shorten the scene, or lower --fps")
    }
    let times = frames == .all ? (0..<max(Int(count), 1)).map { Double($0) / production.options.fps } : strip
    let timings = try scene.loadEffects().effects.map { ($0.name.slug, scene.timing.overriding($0.timing)) }

    var files: [File] = [
      ("index.html", page(production, css: css, spec: json, strip: strip)), ("motion.json", json.pretty),
      ("motion.md", spec.markdown),
      ("tokens.json", spec.tokens(timings: scene.isSequence || scene.count != nil ? [] : timings).pretty),
      ("animation.css.svg", css),
      ("animation.smil.svg", SVGDocument.smil(keyframes, on: production.stage)),
      ("animation.lottie.json", lottie.text), ("frames/poster.svg", stills.svg(at: nil)),
    ]
    files += times.enumerated().map { ("frames/\(String(100_000 + $0).dropFirst()).svg", stills.svg(at: $1)) }
    return (files, lottie.warnings)
  }

  private static func page(_ production: Production, css: String, spec: JSON, strip: [Double]) -> String {
    var silent = production.motion
    silent.passages = []
    let frames = strip.map { time -> Markup in
      let still = Markup(template: SVGDocument.still(silent, at: time, on: production.stage), [:])
      return
        "<button type=\"button\" data-time=\"\(number(time))\">\(still)<span>\(number(time * 1000, decimals: 0)) ms</span></button>"
    }
    let values: [String: Markup] = [
      "title": "\(production.motion.text.prefix(80))", "svg": Markup(template: css, [:]),
      "spec": "\(spec.compact)", "frames": Markup(joining: frames),
    ]
    return Markup(template: Templates.handoffPage.text, values).source
  }
}
