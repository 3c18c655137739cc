import Foundation
import Kinetype
import Synchronization

/// The folder that a build writes, held against other builds until this is released.
///
/// Each file is noted in a journal before it is written. So a build that was killed before its
/// manifest still leaves a record of which files are ours to remove.
final class OutputFolder: Sendable {
  let path: String
  private let lock: Int32
  private let journal = Mutex<Int32?>(nil)

  private var journalPath: String { Paths.join(path, ".kinetype-journal") }

  /// Waits for any other build of the folder.
  init(_ path: String) throws {
    try OutputFile.makeFolder(path)
    let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw KinetypeError(failedTo: "open", path) }
    while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    (self.path, lock) = (path, descriptor)
  }

  deinit {
    journal.withLock { _ = $0.map(close) }
    close(lock)
  }

  /// Whether a file holds exactly what has this hash.
  static func holds(_ hash: String, at path: String) -> Bool {
    Paths.isFile(path) && (try? SHA256.hex(TextFile.bytes(of: path, limit: .max))) == hash
  }

  /// Leaves a file that is already right untouched, and returns whether it wrote.
  @discardableResult
  func write(_ text: String, hash: String, to file: String) throws -> Bool {
    let target = Paths.join(path, file)
    guard !Self.holds(hash, at: target) else { return false }
    try journal.withLock { descriptor in
      let opened = descriptor ?? open(journalPath, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
      guard opened >= 0 else { throw KinetypeError(failedTo: "write", journalPath) }
      descriptor = opened
      // The first line break ends any line that a full disk cut short.
      try OutputFile.write("\n\(hash) \(file)\n", toDescriptor: opened, name: target)
    }
    if file.contains("/") { try OutputFile.makeFolder(Paths.folder(of: target)) }
    try OutputFile.write(text, to: target)
    return true
  }

  /// Removes what this or an earlier build wrote and `manifest` does not list, then writes the manifest.
  /// A file that someone has changed since is theirs, and stays. Returns how many were removed.
  func finish(_ manifest: Manifest, replacing old: Manifest) throws -> Int {
    let text = manifest.text
    let noted = (Paths.isFile(journalPath) ? try TextFile.bytes(of: journalPath, limit: .max) : []).split(
      separator: 10
    )
    .map {
      (
        hash: String(decoding: $0.prefix(64), as: UTF8.self),
        file: String(decoding: $0.dropFirst(65), as: UTF8.self)
      )
    }
    .filter { Paths.staysInside($0.file) }
    let kept = Set(manifest.scenes.values.map(\.file) + [Manifest.fileName])
    var removed = 0
    for (hash, file) in old.scenes.values.map({ ($0.hash, $0.file) }) + noted
    where !kept.contains(file) && Self.holds(hash, at: Paths.join(path, file)) {
      guard unlink(Paths.join(path, file)) == 0 else {
        throw KinetypeError(failedTo: "remove", Paths.join(path, file))
      }
      removed += 1
      var folder = Paths.folder(of: file)
      while folder != ".", rmdir(Paths.join(path, folder)) == 0 { folder = Paths.folder(of: folder) }
    }
    for folder in Set(noted.map { Paths.join(path, Paths.folder(of: $0.file)) }) {
      for name in Paths.entries(of: folder) ?? [] where name.hasSuffix(OutputFile.temporarySuffix) {
        unlink(Paths.join(folder, name))
      }
    }
    try write(text, hash: SHA256.hex(text), to: Manifest.fileName)
    unlink(journalPath)
    return removed
  }
}
