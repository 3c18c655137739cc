import Kinetype

/// The helpers that SwiftUI's users write for themselves, which must not clash with the library.
extension Text.Layout {
  package var flattenedRuns: some RandomAccessCollection<Text.Layout.Run> { flatMap { line in line } }
  package var flattenedRunSlices: some RandomAccessCollection<Text.Layout.RunSlice> {
    flattenedRuns.flatMap(\.self)
  }
}
