/// The files of this folder, compiled into the binary. `Package.swift` lists each one too.
package enum Templates {
  package struct File: Sendable {
    package let name: String
    private let bytes: @Sendable () -> [UInt8]

    init(_ name: String, _ bytes: @autoclosure @escaping @Sendable () -> [UInt8]) {
      (self.name, self.bytes) = (name, bytes)
    }

    package var text: String { String(decoding: bytes(), as: UTF8.self) }
  }

  package static let galleryPage: File = File("gallery.html", PackageResources.gallery_html)
  package static let handoffPage: File = File("handoff.html", withPlayer(PackageResources.handoff_html))
  package static let previewPage: File = File("preview.html", withPlayer(PackageResources.preview_html))

  private static func withPlayer(_ page: [UInt8]) -> [UInt8] {
    page.replacing("{{player}}".utf8, with: PackageResources.player_js)
  }

  package enum Sites {
    package static let hero: File = File("hero.yaml", PackageResources.hero_yaml)
    package static let banner: File = File("banner.yaml", PackageResources.banner_yaml)
    package static let script: File = File("kinetype.js", PackageResources.kinetype_js)
    package static let hugo: File = File("hugo.html", PackageResources.hugo_html)
    package static let jekyll: File = File("jekyll.html", PackageResources.jekyll_html)
    package static let jekyllPlugin: File = File("jekyll.rb", PackageResources.jekyll_rb)
    package static let eleventy: File = File("eleventy.cjs", PackageResources.eleventy_cjs)
    package static let workflow: File = File("workflow.yml", PackageResources.workflow_yml)
  }

  /// In the order in which they are shown.
  package static let effects: [File] = [
    File("reveal", PackageResources.reveal_yaml),
    File("blur-in", PackageResources.blur_in_yaml),
    File("rise", PackageResources.rise_yaml),
    File("pop", PackageResources.pop_yaml),
    File("drop", PackageResources.drop_yaml),
    File("flip", PackageResources.flip_yaml),
    File("slide", PackageResources.slide_yaml),
    File("zoom", PackageResources.zoom_yaml),
    File("swing", PackageResources.swing_yaml),
    File("gather", PackageResources.gather_yaml),
    File("wipe", PackageResources.wipe_yaml),
    File("draw", PackageResources.draw_yaml),
    File("scramble", PackageResources.scramble_yaml),
    File("typewriter", PackageResources.typewriter_yaml),
    File("terminal", PackageResources.terminal_yaml),
    File("line-by-line", PackageResources.line_by_line_yaml),
    File("fade", PackageResources.fade_yaml),
    File("wave", PackageResources.wave_yaml),
    File("ripple", PackageResources.ripple_yaml),
    File("jelly", PackageResources.jelly_yaml),
    File("pulse", PackageResources.pulse_yaml),
    File("bounce", PackageResources.bounce_yaml),
    File("blur-bounce", PackageResources.blur_bounce_yaml),
    File("float", PackageResources.float_yaml),
    File("quake", PackageResources.quake_yaml),
    File("breathe", PackageResources.breathe_yaml),
    File("shimmer", PackageResources.shimmer_yaml),
    File("rainbow", PackageResources.rainbow_yaml),
    File("aurora", PackageResources.aurora_yaml),
    File("neon", PackageResources.neon_yaml),
    File("glitch", PackageResources.glitch_yaml),
    File("highlight", PackageResources.highlight_yaml),
    File("underline", PackageResources.underline_yaml),
    File("zebra", PackageResources.zebra_yaml),
    File("fading", PackageResources.fading_yaml),
    File("boxed", PackageResources.boxed_yaml),
  ]
}
