import Kinetype

/// A CSV file as spreadsheets save it: with commas, semicolons or tabs, and perhaps a title and empty rows.
struct Table {
  struct Row {
    var position: SourcePosition
    /// By lowercased column name.
    var cells: [String: String]
  }

  private struct Record {
    var line: Int
    var cells: [String]
  }

  let rows: [Row]

  /// The header is the first row that has all of `columns`, which are lowercased.
  init(_ text: String, file: String, columns: Set<String>) throws {
    let readings = [",", ";", "\t"].map { (separator: Unicode.Scalar) in
      Self.records(in: text, separator: separator)
    }
    let headers = readings.compactMap { reading -> (records: ArraySlice<Record>, openQuote: Int?)? in
      let candidates = reading.records.indices.filter {
        columns.isSubset(of: reading.records[$0].cells.map { $0.lowercased() })
      }
      // A title may be the very word that a column is named, so the fuller of two such rows is the header.
      let width = { (index: Int) in reading.records[index].cells.count { !$0.isEmpty } }
      guard let first = candidates.first else { return nil }
      let header =
        candidates.prefix(2).first { width($0) > width(first) && $0 == first + 1 && width(first) == 1 }
        ?? first
      return (reading.records[header...], reading.openQuote)
    }
    guard
      let (records, openQuote) = headers.max(by: {
        ($0.records.first?.cells.count ?? 0) < ($1.records.first?.cells.count ?? 0)
      }), let header = records.first
    else {
      let names = readings.flatMap { $0.records.prefix(5).flatMap(\.cells) }.map { $0.lowercased() }
      let missing = columns.sorted().first { !names.contains($0) } ?? columns.sorted()[0]
      let advice = Suggestion.advice(for: missing, in: names, otherwise: "add it to the header row")
      throw KinetypeError(
        "there is no column \(quoted(missing)); \(advice)", at: SourcePosition(file: file, line: 1, column: 1)
      )
    }
    if let openQuote {
      throw KinetypeError(
        "a quote is never closed; close it, or double it to mean a quote",
        at: SourcePosition(file: file, line: openQuote, column: 1))
    }
    let names = header.cells.map { $0.lowercased() }
    if let twice = columns.sorted().first(where: { name in names.count { $0 == name } > 1 }) {
      throw KinetypeError(
        "two columns are named \(quoted(twice)); rename one",
        at: SourcePosition(file: file, line: header.line, column: 1))
    }
    rows = try records.dropFirst().map { record in
      let position = SourcePosition(file: file, line: record.line, column: 1)
      guard record.cells.dropFirst(names.count).allSatisfy(\.isEmpty) else {
        throw KinetypeError(
          "this row has more cells than the header; put a cell that holds the separator in quotes",
          at: position)
      }
      return Row(
        position: position,
        cells: Dictionary(zip(names, record.cells + repeatElement("", count: names.count))) { first, _ in
          first
        })
    }
  }

  /// The rows that are not empty, and the line of a quote that is left open.
  private static func records(in text: String, separator: Unicode.Scalar) -> (
    records: [Record], openQuote: Int?
  ) {
    var (records, record, cell) = ([Record](), Record(line: 1, cells: []), String.UnicodeScalarView())
    var (line, openQuote, rest) = (1, nil as Int?, text.unicodeScalars[...])
    func endCell() {
      record.cells.append(String(cell).trimmed)
      cell.removeAll()
    }
    func endRecord() {
      endCell()
      if record.cells.contains(where: { !$0.isEmpty }) { records.append(record) }
      record = Record(line: line, cells: [])
    }
    while let scalar = rest.popFirst() {
      if scalar == "\n" { line += 1 }
      if openQuote != nil {
        if scalar != "\"" {
          cell.append(scalar)
        } else if rest.first == "\"" {
          cell.append(rest.removeFirst())
        } else {
          openQuote = nil
        }
      } else if scalar == "\"", cell.allSatisfy({ $0 == " " }) {
        openQuote = line
      } else if scalar == separator {
        endCell()
      } else if scalar == "\n" {
        endRecord()
      } else {
        cell.append(scalar)
      }
    }
    endRecord()
    return (records, openQuote)
  }
}

extension StringProtocol {
  var trimmed: String {
    String(drop(while: \.isWhitespace).reversed().drop(while: \.isWhitespace).reversed())
  }
}
