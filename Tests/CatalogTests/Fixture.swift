import FoundationEssentials
import TestSupport
import Testing

@testable import Catalog

func load(bytes: some Sequence<UInt8>, options: ReadOptions = ReadOptions()) throws -> ProductCatalog {
  try withFolder { folder in
    let file = folder.appending(path: "shop.txt")
    try Data(bytes).write(to: file)
    return try ProductCatalog(file: file.path, options: options)
  }
}

func load(_ text: String, columns: String? = nil, on day: Substring = "2026-06-15") throws -> ProductCatalog {
  var options = try ReadOptions(columns: columns, encoding: nil)
  options.today = Day(day, monthFirst: true)
  return try load(bytes: text.utf8, options: options)
}

/// The sentence with which `body` refuses its input.
func refusal(_ body: () throws -> Any) -> String {
  #expect(throws: CatalogError.self) { _ = try body() }?.description ?? ""
}

/// The value of the `--columns` that a catalogue's warning suggests, as a shell would pass it on.
func advice(in catalog: ProductCatalog) throws -> String {
  let quoted = try #require(catalog.warnings.first?.firstMatch(of: /--columns '(.*)'/)).1
  return String(quoted.replacing("'\\''", with: "'"))
}

func utf16(_ text: String, bigEndian: Bool = false) -> [UInt8] {
  text.utf16.flatMap { unit in
    let bytes = [UInt8(unit & 0xFF), UInt8(unit >> 8)]
    return bigEndian ? bytes.reversed() : bytes
  }
}

/// The cells as the parser alone gives them.
func parseCSV(_ bytes: [UInt8], separator: Unicode.Scalar = ",") throws -> [[String]] {
  let text = bytes.withUnsafeBufferPointer { PaddedText($0) }
  let parser = CSVParser(text: text, separator: UInt8(ascii: separator), limits: Limits())
  var rows: [[String]] = []
  var cells: [Cell] = []
  var cursor = 0
  while cursor < text.count {
    try parser.readRow(at: &cursor, into: &cells)
    rows.append(cells.map { $0.withText(\.string) })
  }
  return rows
}

func writeCSV(_ rows: [[String]], separator: String = ",", lineEnd: String = "\n") -> String {
  rows.map { $0.map { "\"\($0.replacing("\"", with: "\"\""))\"" }.joined(separator: separator) + lineEnd }
    .joined()
}

extension Product {
  var summary: String {
    [id, title, brand, category, price?.text, description].map { $0 ?? "-" }.joined(separator: "|")
  }
}
