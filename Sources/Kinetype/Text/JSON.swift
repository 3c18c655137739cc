/// A JSON value whose keys keep their order, so that output is reproducible and reads well.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSON])
  case object([(key: String, value: JSON)])

  package static func integer(_ value: Int) -> JSON { .number(Double(value)) }
  package static func numbers(_ values: [Double]) -> JSON { .array(values.map(JSON.number)) }

  package var compact: String { text(indent: nil) }
  /// Indented, with a final line break.
  package var pretty: String { text(indent: "\n") + "\n" }

  private func text(indent: String?) -> String {
    func enclose(_ open: String, _ items: [String], _ close: String, isFlat: Bool = false) -> String {
      guard let indent, !isFlat, !items.isEmpty else {
        return open + items.joined(separator: indent == nil ? "," : ", ") + close
      }
      return open + indent + "  " + items.joined(separator: "," + indent + "  ") + indent + close
    }
    let inner = indent.map { $0 + "  " }
    switch self {
    case .null: return "null"
    case .bool(let value): return "\(value)"
    case .number(let value): return value.isFinite ? Kinetype.number(value, decimals: 7) : "null"
    case .string(let value): return Self.quote(value)
    case .array(let items):
      let isFlat = items.allSatisfy { if case .number = $0 { true } else { false } }
      return enclose("[", items.map { $0.text(indent: inner) }, "]", isFlat: isFlat)
    case .object(let pairs):
      return enclose(
        "{", pairs.map { Self.quote($0.key) + (indent == nil ? ":" : ": ") + $0.value.text(indent: inner) },
        "}")
    }
  }

  private static func quote(_ text: String) -> String {
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\n": result += "\\n"
      // JSON asks only for the first range. With the others it is YAML too.
      case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}", "\u{FFFE}", "\u{FFFF}":
        result += "\\u" + String(scalar.value + 0x10000, radix: 16).dropFirst()
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }
}

extension JSON: ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral, ExpressibleByStringLiteral,
  ExpressibleByIntegerLiteral, ExpressibleByBooleanLiteral
{
  /// A pair whose value is nil is left out.
  package init(dictionaryLiteral pairs: (String, JSON?)...) {
    self = .object(pairs.compactMap { key, value in value.map { (key, $0) } })
  }

  package init(arrayLiteral items: JSON...) { self = .array(items) }
  package init(stringLiteral value: String) { self = .string(value) }
  package init(integerLiteral value: Int) { self = .integer(value) }
  package init(booleanLiteral value: Bool) { self = .bool(value) }
}
