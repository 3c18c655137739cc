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

  /// In the order in which they are shown.
  package static let effects: [File] = [
    File("wave", PackageResources.wave_yaml),
    File("reveal", PackageResources.reveal_yaml),
    File("typewriter", PackageResources.typewriter_yaml),
    File("line-by-line", PackageResources.line_by_line_yaml),
    File("fade", PackageResources.fade_yaml),
    File("pulse", PackageResources.pulse_yaml),
    File("bounce", PackageResources.bounce_yaml),
    File("blur-bounce", PackageResources.blur_bounce_yaml),
    File("float", PackageResources.float_yaml),
    File("quake", PackageResources.quake_yaml),
    File("zebra", PackageResources.zebra_yaml),
    File("fading", PackageResources.fading_yaml),
    File("boxed", PackageResources.boxed_yaml),
  ]
}
