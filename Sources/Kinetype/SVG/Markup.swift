/// Text that is safe anywhere in XML or HTML: literal parts are the code's, and every string put in is escaped.
package struct Markup: Hashable, Sendable, ExpressibleByStringInterpolation {
  package private(set) var source: String

  package struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var source: String = ""

    package init(literalCapacity: Int, interpolationCount: Int) {}
    package mutating func appendLiteral(_ literal: StaticString) { source += literal.description }
    package mutating func appendInterpolation(_ text: some StringProtocol) {
      source += Markup(text: text).source
    }
    package mutating func appendInterpolation(_ markup: Markup) { source += markup.source }
    package mutating func appendInterpolation(_ value: Int) { source += String(value) }
  }

  package init(stringLiteral literal: StaticString) { source = literal.description }
  package init(stringInterpolation: StringInterpolation) { source = stringInterpolation.source }

  /// Characters that XML forbids, even as references, become U+FFFD.
  package init(text: some StringProtocol) {
    let isPlain = text.utf8.allSatisfy {
      $0 >= 0x20 && $0 < 0x7F && $0 != 0x22 && $0 != 0x26 && $0 != 0x3C && $0 != 0x3E
    }
    source = isPlain ? String(text) : ""
    guard !isPlain else { return }
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&": source += "&amp;"
      case "<": source += "&lt;"
      case ">": source += "&gt;"
      case "\"": source += "&quot;"
      case "\t", "\n", "\r": source += "&#\(scalar.value);"
      case "\0"..."\u{1F}", "\u{FFFE}", "\u{FFFF}": source += "\u{FFFD}"
      default: source.unicodeScalars.append(scalar)
      }
    }
  }

  package init(joining parts: some Sequence<Markup>, separator: Markup = "") {
    source = parts.map(\.source).joined(separator: separator.source)
  }

  /// One of the project's own templates, with each `{{name}}` replaced by its value.
  package init(template: String, _ values: [String: Markup]) {
    let parts = template.split(separator: "{{", omittingEmptySubsequences: false)
    source = String(parts[0])
    for part in parts.dropFirst() {
      let name = part.prefix { $0 != "}" }
      source += values[String(name)].map { $0.source + part.dropFirst(name.count + 2) } ?? "{{" + part
    }
  }

  package var isEmpty: Bool { source.isEmpty }

  package static func += (markup: inout Markup, more: Markup) { markup.source += more.source }
}

/// An element, whose values and text can only be given escaped.
package struct Element: Sendable {
  package let name: StaticString
  private var attributes: [(name: String, value: Markup)] = []
  private var content: Markup = ""

  package init(
    _ name: StaticString, _ attributes: KeyValuePairs<String, Markup?> = [:], _ children: [Element] = []
  ) {
    self.name = name
    for (key, value) in attributes { self[key] = value }
    for child in children { append(child) }
  }

  package subscript(attribute: String) -> Markup? {
    get { attributes.first { $0.name == attribute }?.value }
    set {
      attributes.removeAll { $0.name == attribute }
      if let newValue { attributes.append((attribute, newValue)) }
    }
  }

  package mutating func append(_ child: Element) { child.write(to: &content) }
  package mutating func append(_ markup: Markup) { content += markup }

  func holding(_ child: Element) -> Element {
    var parent = self
    parent.append(child)
    return parent
  }

  /// This element with the attributes and the content of another, whose attributes are different ones.
  func merging(_ other: Element) -> Element {
    var merged = self
    merged.attributes += other.attributes
    merged.content += other.content
    return merged
  }

  package var markup: Markup {
    var result: Markup = ""
    write(to: &result)
    return result
  }

  private func write(to output: inout Markup) {
    output.append(unescaped: "<" + name.description)
    for (name, value) in attributes {
      output.append(unescaped: " " + name + "=\"")
      output += value
      output += "\""
    }
    guard !content.isEmpty else {
      output += "/>"
      return
    }
    output += ">"
    output += content
    output.append(unescaped: "</" + name.description + ">")
  }
}

extension Markup {
  fileprivate mutating func append(unescaped text: String) { source += text }
}
