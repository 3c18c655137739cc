import Foundation
import Kinetype
import KinetypeSite

/// Writes a bundle without losing any file that it did not write.
struct BundleFolder {
  let path: String

  private var recordPath: String { Paths.join(path, ".kinetype-bundle") }

  /// `source` is the scene file that the bundle is made from, which is never replaced.
  func write(_ files: [(name: String, content: String)], source: String?) throws {
    let record = (Paths.isFile(recordPath) ? try TextFile.read(recordPath, limit: .max) : "").split(
      separator: "\n")
    let earlier = record.map { (hash: String($0.prefix(64)), name: String($0.dropFirst(65))) }.filter {
      Paths.staysInside($0.name)
    }
    let ours = Set(earlier.filter { OutputFolder.holds($0.hash, at: Paths.join(path, $0.name)) }.map(\.name))
    let kept = source.flatMap(Paths.canonical)
    let wanted = files.map {
      (name: $0.name, content: $0.content, hash: SHA256.hex($0.content), target: Paths.join(path, $0.name))
    }
    .filter { kept == nil || Paths.canonical($0.target) != kept }
    if let clash = wanted.first(where: {
      !Paths.stamp($0.target).isEmpty && !ours.contains($0.name)
        && !OutputFolder.holds($0.hash, at: $0.target)
    }) {
      throw KinetypeError(
        "\(quoted(clash.target)) is not as kinetype left it, and would be replaced; move it, or choose another folder"
      )
    }

    // Both lists stand until the end, so that an interrupted run can be finished.
    let lines = wanted.map { "\($0.hash) \($0.name)\n" }.joined()
    try OutputFile.write(record.map { $0 + "\n" }.joined() + lines, to: recordPath)
    for file in wanted {
      try OutputFile.makeFolder(Paths.folder(of: file.target))
      try OutputFile.write(file.content, to: file.target)
    }
    for name in ours.subtracting(files.map(\.name)) { unlink(Paths.join(path, name)) }
    try OutputFile.write(lines, to: recordPath)
  }
}
