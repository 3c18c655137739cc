import Kinetype
import Synchronization

/// Turns a folder of scenes into a folder of pictures, and does only what has changed.
package final class SiteBuild: Sendable {
  package struct Report: Sendable {
    /// Files that were written, or in a check, that would be written or removed.
    package var changed: [String] = []
    package var unchanged: Int = 0
    package var removed: Int = 0
    package var errors: [KinetypeError] = []
    package var warnings: [String] = []
    /// Every file and folder that was read.
    package var inputs: [String] = []
  }

  private struct Outcome: Sendable {
    var entry: Manifest.Entry
    var isChanged: Bool = false
    var warnings: [String] = []
  }

  private let (source, output): (String, String)
  private let usesFingerprints: Bool
  private let isCheck: Bool
  private let isStrict: Bool
  private let hashes = Mutex<[String: String]>([:])

  /// A check writes nothing.
  package init(source: String, output: String, usesFingerprints: Bool, isCheck: Bool, isStrict: Bool) {
    self.isStrict = isStrict
    (self.source, self.output, self.usesFingerprints, self.isCheck) = (
      source, output, usesFingerprints, isCheck
    )
  }

  /// `progress` gets how many of how many pictures are done, from any thread.
  package func run(progress: @Sendable (Int, Int) -> Void) throws -> Report {
    guard Paths.isFolder(source) else {
      throw KinetypeError("there is no folder \(quoted(source)); name the folder that holds your scene files")
    }
    // The lock comes first, so that a build that had to wait does not write what it read before.
    let folder = isCheck ? nil : try OutputFolder(output)
    let sources = SourceFolder(source, skipping: output)
    let (old, jobs) = (try folder?.manifest ?? Manifest.read(in: output), sources.jobs)
    let done = Atomic(0)
    let outcomes = inParallel(jobs.count) { index in
      defer { progress(done.add(1, ordering: .relaxed).newValue, jobs.count) }
      return Result {
        try make(
          jobs[index].job, source: jobs[index].source, last: old.scenes[jobs[index].job.name], in: folder)
      }
    }

    var report = Report(errors: sources.errors, inputs: sources.files)
    var manifest = Manifest(scenes: old.scenes.filter { sources.isBroken($0.value.source) })
    for ((job, _), outcome) in zip(jobs, outcomes) {
      report.inputs += job.settings.inputs
      switch outcome {
      case .success(let outcome):
        manifest.scenes[job.name] = outcome.entry
        if outcome.isChanged { report.changed.append(outcome.entry.file) } else { report.unchanged += 1 }
        report.warnings += outcome.warnings.map { "\(job.position): \($0)" }
        report.inputs += outcome.entry.fonts.map { Paths.join(source, $0.file) }
      case .failure(let error):
        manifest.scenes[job.name] = old.scenes[job.name]
        report.errors.append(job.located(error))
      }
    }
    report.inputs = (report.inputs + report.errors.compactMap(\.position?.file)).distinct
    if let folder {
      do { report.removed = try folder.finish(manifest) } catch let error as KinetypeError {
        report.errors.append(error)
      }
    } else {
      report.changed += Set(old.scenes.values.map(\.file)).subtracting(manifest.scenes.values.map(\.file))
        .sorted()
      if report.changed.isEmpty,
        !OutputFolder.holds(SHA256.hex(manifest.text), at: Paths.join(output, Manifest.fileName))
      {
        report.changed = [Manifest.fileName]
      }
    }
    report.errors = report.errors.distinct
    return report
  }

  private func make(_ job: Job, source file: String, last: Manifest.Entry?, in folder: OutputFolder?) throws
    -> Outcome
  {
    let settings = job.settings
    var scene = settings.scene
    if isStrict { scene.options.isStrict = true }
    // The font that a family names may change without any file of the site changing.
    let inputs = try (settings.inputs + [scene.fonts.path(of: scene.font)]).map(hash)
    let input = SHA256.hex(
      ([Release.version, "\(usesFingerprints)", settings.transcript] + inputs + scene.texts).joined(
        separator: "\n"))
    if let last, !isStrict, last.input == input, last.source == file,
      OutputFolder.holds(last.hash, at: Paths.join(output, last.file)),
      last.fonts.allSatisfy({ (try? hash(of: Paths.join(source, $0.file))) == $0.hash })
    {
      return Outcome(entry: last)
    }

    let (rendering, used, text) = try scene.produce { (try $0.rendering(), $0.fonts, $0.motion.text) }
    let digest = SHA256.hex(rendering.svg)
    let entry = Manifest.Entry(
      file: job.name + (usesFingerprints ? ".\(digest.prefix(10)).svg" : ".svg"), width: rendering.width,
      height: rendering.height, text: text,
      duration: rendering.duration, loops: rendering.loops, bytes: rendering.svg.utf8.count, hash: digest,
      fonts: try used.map {
        Manifest.Font(
          family: $0.family, style: $0.style, file: portable($0.path, settings), hash: try hash(of: $0.path))
      },
      source: file, input: input)
    let isChanged =
      try folder?.write(rendering.svg, hash: digest, to: entry.file) ?? !OutputFolder.holds(
        digest, at: Paths.join(output, entry.file))
    return Outcome(entry: entry, isChanged: isChanged, warnings: rendering.warnings)
  }

  /// A site's own font is named from the scenes' folder, so that the manifest is the same wherever that is.
  private func portable(_ path: String, _ settings: Settings) -> String {
    let isOwn =
      !path.hasPrefix("/") || path.hasPrefix(source)
      || settings.fontFolders.contains { path.hasPrefix($0 + "/") }
    guard isOwn, let font = Paths.canonical(path), let folder = Paths.canonical(source) else { return path }
    return Paths.relative(font, to: folder)
  }

  /// Each file is read once a build.
  private func hash(of path: String) throws -> String {
    try hashes.withLock { known in
      let hash = try known[path] ?? SHA256.hex(TextFile.bytes(of: path, limit: .max))
      known[path] = hash
      return hash
    }
  }
}
