import CYAML

/// Builds a `YAMLNode` from libyaml's events, within the limits on nesting and aliases.
package struct YAMLReader {
  private struct Event {
    var type: yaml_event_type_t
    var position: SourcePosition
    var text: String = ""
    var anchor: String?
    var tag: String?
    var isPlain: Bool = false
  }

  /// A node with its size once aliases are expanded.
  private struct Measured {
    var node: YAMLNode
    var values: Int = 1
    var depth: Int = 0
  }

  private let parser: UnsafeMutablePointer<yaml_parser_t>
  private let file: String
  private let source: String
  private var anchors: [String: Measured] = [:]
  private var valueCount: Int = 0

  package static func read(_ source: String, file: String) throws -> YAMLNode {
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    defer { parser.deallocate() }
    guard yaml_parser_initialize(parser) == 1 else {
      throw KinetypeError("out of memory reading \(quoted(file))")
    }
    defer { yaml_parser_delete(parser) }
    // libyaml keeps the pointer, and wants one even for no bytes.
    return try (Array(source.utf8) + [0]).withUnsafeBufferPointer { bytes in
      yaml_parser_set_input_string(parser, bytes.baseAddress, bytes.count - 1)
      var reader = YAMLReader(parser: parser, file: file, source: source)
      return try reader.document()
    }
  }

  private mutating func document() throws -> YAMLNode {
    var root: YAMLNode?
    while case let event = try next(), event.type != YAML_STREAM_END_EVENT {
      guard event.type == YAML_DOCUMENT_START_EVENT else { continue }
      let node = try node(from: next(), depth: 0).node
      if case .scalar("") = node.content { continue }
      guard root == nil else { throw node.error("a second document starts here; keep one in each file") }
      root = node
    }
    let start = SourcePosition(file: file, line: 1, column: 1)
    return root ?? YAMLNode(content: .map([]), position: start, source: source)
  }

  private mutating func node(from event: Event, depth: Int) throws -> Measured {
    var result = Measured(
      node: YAMLNode(
        content: .scalar(event.text), position: event.position, isPlain: event.isPlain, source: source))
    if let tag = event.tag, tag.hasPrefix("!") {
      throw result.node.error("YAML reads a value that starts with ! as a tag; put the value in quotes")
    }
    if event.type == YAML_ALIAS_EVENT {
      guard let known = anchors[event.text] else {
        throw result.node.error(
          "no anchor is named \(quoted(event.text)); define it above, or put the value in quotes")
      }
      result = known
    }
    valueCount += result.values
    guard valueCount <= Limits.fileValues else {
      throw KinetypeError(
        "the file has over the limit of 1,000,000 values once aliases are expanded; make it smaller",
        at: event.position)
    }
    let isCollection = event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT
    guard depth + result.depth + (isCollection ? 1 : 0) <= Limits.fileDepth else {
      throw KinetypeError(
        "the file is nested beyond the limit of \(Limits.fileDepth) levels; flatten it", at: event.position)
    }
    if isCollection {
      var children: [YAMLNode] = []
      result.depth = 1
      while case let inner = try next(), inner.type != YAML_SEQUENCE_END_EVENT,
        inner.type != YAML_MAPPING_END_EVENT
      {
        let child = try node(from: inner, depth: depth + 1)
        children.append(child.node)
        (result.values, result.depth) = (result.values + child.values, max(result.depth, child.depth + 1))
      }
      result.node.content =
        event.type == YAML_SEQUENCE_START_EVENT ? .list(children) : .map(try pairs(children))
    }
    if let anchor = event.anchor { anchors[anchor] = result }
    return result
  }

  private func pairs(_ children: [YAMLNode]) throws -> [YAMLNode.Pair] {
    var names: Set<String> = []
    var (own, merged): ([YAMLNode.Pair], [YAMLNode.Pair]) = ([], [])
    for index in stride(from: 0, to: children.count - 1, by: 2) {
      let (key, value) = (children[index], children[index + 1])
      guard case .scalar(let name) = key.content else {
        throw key.error("YAML reads this as a list or a map, which cannot be a key; put the text in quotes")
      }
      if name == "<<", key.isPlain {
        merged += try value.items.flatMap { try $0.pairs("what << merges") }
        continue
      }
      guard names.insert(name).inserted else { throw key.error("\(quoted(name)) is given twice; remove one") }
      own.append(YAMLNode.Pair(name: name, position: key.position, value: value))
    }
    return merged.filter { names.insert($0.name).inserted } + own
  }

  private func next() throws -> Event {
    var raw = yaml_event_t()
    guard yaml_parser_parse(parser, &raw) == 1 else { throw syntaxError }
    defer { yaml_event_delete(&raw) }
    let string = { (text: UnsafeMutablePointer<yaml_char_t>?) in text.map { String(cString: $0) } }
    var event = Event(type: raw.type, position: position(raw.start_mark))
    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      event.text = String(
        decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      (event.anchor, event.tag) = (string(scalar.anchor), string(scalar.tag))
      event.isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE
    case YAML_ALIAS_EVENT: event.text = string(raw.data.alias.anchor) ?? ""
    case YAML_SEQUENCE_START_EVENT: event.anchor = string(raw.data.sequence_start.anchor)
    case YAML_MAPPING_START_EVENT: event.anchor = string(raw.data.mapping_start.anchor)
    default: break
    }
    return event
  }

  private var syntaxError: KinetypeError {
    let problem = parser.pointee.problem.map { String(cString: $0) } ?? "the file is not valid YAML"
    var place = position(parser.pointee.problem_mark)
    if parser.pointee.error == YAML_READER_ERROR {
      let before = source.utf8.prefix(parser.pointee.problem_offset)
      place = SourcePosition(
        file: file, line: before.count { $0 == 10 } + 1,
        column: before.reversed().prefix { $0 != 10 }.count + 1)
    }
    let line = source.split(separator: "\n", omittingEmptySubsequences: false).dropFirst(place.line - 1).first
    let fix =
      line?.prefix(while: \.isWhitespace).contains("\t") == true
      ? "indent with spaces, not tabs"
      : "check the indentation, and put a value in quotes if it holds ': ' or '#' or starts with punctuation such as '!'"
    return KinetypeError("\(problem); \(fix)", at: place)
  }

  private func position(_ mark: yaml_mark_t) -> SourcePosition {
    SourcePosition(file: file, line: mark.line + 1, column: mark.column + 1)
  }
}
