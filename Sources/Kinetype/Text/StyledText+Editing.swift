extension StyledText {
  /// Throws for text that is empty or over the limit.
  func validated() throws -> StyledText {
    let text = string
    guard text.utf8.count <= Limits.characters || text.dropFirst(Limits.characters).isEmpty else {
      throw KinetypeError("the text is over the limit of 100,000 characters; split it into several scenes")
    }
    guard !text.allSatisfy(\.isWhitespace) else {
      throw KinetypeError("the text is empty; give some words to draw")
    }
    return self
  }

  /// Marks each occurrence of the phrases, however its accents are composed. With no phrase, all is marked.
  func marking(_ phrases: [String]) -> StyledText {
    guard !phrases.isEmpty else { return restyling([0..<Int.max]) { $0.isMarked = true } }
    return restyling(phrases.flatMap(occurrences)) { $0.isMarked = true }
  }

  /// The ranges of characters at which a phrase occurs.
  package func occurrences(of phrase: String) -> [Range<Int>] {
    let (text, wanted) = (spans.flatMap(\.text), Array(phrase))
    var found: [Range<Int>] = []
    var start = 0
    while !wanted.isEmpty, start + wanted.count <= text.count {
      let matches = text[start...].starts(with: wanted)
      if matches { found.append(start..<start + wanted.count) }
      start += matches ? wanted.count : 1
    }
    return found
  }

  /// Changes the style of some ranges of characters.
  package func restyling(_ ranges: [Range<Int>], _ change: (inout SpanStyle) -> Void) -> StyledText {
    var isInside = [Bool](repeating: false, count: spans.reduce(0) { $0 + $1.text.count })
    for range in ranges { for index in range.clamped(to: isInside.indices) { isInside[index] = true } }
    var start = 0
    return StyledText(
      spans: spans.flatMap { span in
        let characters = Array(span.text)
        defer { start += characters.count }
        return characters.indices.split(before: { isInside[start + $0] != isInside[start + $0 - 1] }).map {
          part in
          var style = span.style
          if isInside[start + part.lowerBound] { change(&style) }
          return Span(text: String(characters[part]), style: style)
        }
      })
  }
}
