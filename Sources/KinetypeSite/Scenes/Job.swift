import Kinetype

/// One picture that a scene file asks for.
package struct Job: Sendable {
  /// The output's path in its folder, without an extension.
  package var name: String
  package var settings: Settings
  /// The scene file, variant or data row that it comes from.
  var position: SourcePosition

  /// Gives an error that has no place the likeliest one.
  package func located(_ error: any Error) -> KinetypeError {
    var error = error as? KinetypeError ?? KinetypeError("\(error)")
    let clues: KeyValuePairs<String, String> = [
      "parameter": "set", "transition": "transition", "axis": "variation", "language": "lang", "font": "font",
      "text": "text",
    ]
    let key = clues.first { error.message.contains($0.key) }?.value
    let place = key.flatMap { settings.positions[$0] }
    error.position = error.position ?? (place?.file == position.file ? place : nil) ?? position
    return error
  }
}
