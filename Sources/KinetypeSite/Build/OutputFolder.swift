import Foundation
import Kinetype
import Synchronization

/// The folder that a build writes, held against other builds until this is released.
///
/// Each file is noted in a journal before it is written. So a build that was killed before its
/// manifest still leaves a record of which files are ours to remove.
package final class OutputFolder: Sendable {
  let path: String
  /// As the last build left it.
  let manifest: Manifest
  /// The files that earlier builds wrote. No other is replaced.
  private let owned: Set<String>
  private let journalPath: String
  private let lock: Int32
  private let journal = Mutex<Int32?>(nil)

  /// Waits for any other build of the folder.
  init(_ path: String) throws {
    try OutputFile.makeFolder(path)
    let descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw KinetypeError(failedTo: "open", path) }
    while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    let journalPath = Paths.join(path, ".kinetype-journal")
    let (manifest, noted): (Manifest, [String])
    do {
      (manifest, noted) = (try Manifest.read(in: path), try Self.notes(in: journalPath).map(\.file))
    } catch {
      close(descriptor)
      throw error
    }
    (self.path, self.journalPath, self.manifest, lock) = (path, journalPath, manifest, descriptor)
    owned = Set(manifest.scenes.values.map(\.file) + noted + [Manifest.fileName])
  }

  deinit {
    journal.withLock { _ = $0.map(close) }
    close(lock)
  }

  /// Whether a file holds exactly what has this hash.
  package static func holds(_ hash: String, at path: String) -> Bool {
    Paths.isFile(path) && (try? SHA256.hex(TextFile.bytes(of: path, limit: .max))) == hash
  }

  /// Leaves a file that is already right untouched, and returns whether it wrote.
  @discardableResult
  func write(_ text: String, hash: String, to file: String) throws -> Bool {
    let target = Paths.join(path, file)
    guard !Self.holds(hash, at: target) else { return false }
    guard owned.contains(file) || !Paths.exists(target) else {
      throw KinetypeError(
        "\(quoted(target)) is not in the manifest, so it is kept; remove it, or rename the scene")
    }
    try note(hash, of: file)
    if file.contains("/") { try OutputFile.makeFolder(Paths.folder(of: target)) }
    try OutputFile.write(text, to: target)
    return true
  }

  /// Writes the manifest, then removes what this or an earlier build wrote and it does not list.
  /// A file that someone has changed since is theirs, and stays. Returns how many were removed.
  func finish(_ new: Manifest) throws -> Int {
    let noted = try Self.notes(in: journalPath)
    for folder in Set(noted.map { Paths.join(path, Paths.folder(of: $0.file)) }) {
      for name in Paths.entries(of: folder) ?? [] where name.hasSuffix(OutputFile.temporarySuffix) {
        unlink(Paths.join(folder, name))
      }
    }
    let kept = Set(new.scenes.values.map(\.file) + [Manifest.fileName])
    let dropped = manifest.scenes.values.map { (hash: $0.hash, file: $0.file) }.filter {
      !kept.contains($0.file)
    }
    // In this order, whichever manifest a killed build leaves names only files that are there.
    for (hash, file) in dropped { try note(hash, of: file) }
    let text = new.text
    try write(text, hash: SHA256.hex(text), to: Manifest.fileName)

    var removed = 0
    for (hash, file) in dropped + noted
    where !kept.contains(file) && Self.holds(hash, at: Paths.join(path, file)) {
      guard unlink(Paths.join(path, file)) == 0 else {
        throw KinetypeError(failedTo: "remove", Paths.join(path, file))
      }
      removed += 1
      var folder = Paths.folder(of: file)
      while folder != ".", rmdir(Paths.join(path, folder)) == 0 { folder = Paths.folder(of: folder) }
    }
    unlink(journalPath)
    return removed
  }

  private func note(_ hash: String, of file: String) throws {
    try journal.withLock { descriptor in
      let opened = descriptor ?? open(journalPath, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0o666)
      guard opened >= 0 else { throw KinetypeError(failedTo: "write", journalPath) }
      descriptor = opened
      // The first line break ends any line that a full disk cut short.
      try OutputFile.write("\n\(hash) \(file)\n", toDescriptor: opened, name: Paths.join(path, file))
    }
  }

  private static func notes(in journal: String) throws -> [(hash: String, file: String)] {
    guard Paths.isFile(journal) else { return [] }
    return try TextFile.bytes(of: journal, limit: .max).split(separator: 10)
      .map {
        (String(decoding: $0.prefix(64), as: UTF8.self), String(decoding: $0.dropFirst(65), as: UTF8.self))
      }
      .filter { Paths.staysInside($0.1) }
  }
}
