extension String {
  /// Replaces each `{{ name }}`, by its lowercased name. What is put in is not read again.
  func fillingPlaceholders(_ value: (String) -> String) -> String {
    guard utf8.contains(UInt8(ascii: "{")) else { return self }
    var (result, rest) = ("", self[...])
    while let open = rest.firstRange(of: "{{"), let close = rest[open.upperBound...].firstRange(of: "}}") {
      result +=
        rest[..<open.lowerBound] + value(rest[open.upperBound..<close.lowerBound].trimmed.lowercased())
      rest = rest[close.upperBound...]
    }
    return result + rest
  }

  /// Lowercase letters and digits, with a hyphen for all that lies between them.
  package var slug: String { lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: "-") }

  /// JSON spells an emoji as two `\u` escapes and YAML as one `\U`, and JSON's `null` is no value, not a word.
  var fromJSONToYAML: String {
    var (result, rest, isInString) = ([UInt8](), utf8[...], false)
    func unit(at offset: Int, in range: ClosedRange<UInt32>) -> UInt32? {
      let escape = rest.dropFirst(offset).prefix(6)
      guard escape.starts(with: #"\u"#.utf8),
        let value = UInt32(String(decoding: escape.dropFirst(2), as: UTF8.self), radix: 16)
      else { return nil }
      return range.contains(value) ? value - range.lowerBound : nil
    }
    while let byte = rest.first {
      var length = byte == UInt8(ascii: "\\") ? 2 : 1
      if length == 2, let high = unit(at: 0, in: 0xD800...0xDBFF), let low = unit(at: 6, in: 0xDC00...0xDFFF)
      {
        let digits = String(0x10000 + (high << 10) + low, radix: 16)
        result += (#"\U"# + repeatElement("0", count: 8 - digits.count) + digits).utf8
        length = 12
      } else if !isInString, rest.starts(with: "null".utf8) {
        result += "    ".utf8
        length = 4
      } else {
        if byte == UInt8(ascii: "\"") { isInString.toggle() }
        result += rest.prefix(length)
      }
      rest = rest.dropFirst(length)
    }
    return String(decoding: result, as: UTF8.self)
  }
}
