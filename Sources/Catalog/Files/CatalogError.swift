import PlainFormats

/// Why a catalogue cannot be read, as one sentence that gives the cause and the remedy.
package struct CatalogError: Error, Equatable, CustomStringConvertible {
  package let description: String
}

extension CatalogError {
  init(file: String, fault: Fault) {
    description = "cannot read \(file): \(fault.explanation)"
  }
}

/// What is wrong with a file.
enum Fault: Error, Equatable {
  case system(String)
  case empty
  case foreign(kind: String, remedy: String)
  case badEncoding(name: String, line: Int)
  case unclosedQuote(line: Int)
  case badJSON(line: Int, expected: String)
  case noObjects
  case noTitle(headers: [String])
  case noHeader(firstRow: [String])
  case noSuchColumn(name: String, headers: [String])
  case fileTooLarge(limit: Int)
  case tooManyProducts(limit: Int)
  case tooManyRows(limit: Int)
  case fieldTooLarge(line: Int, limit: Int)
  case tooManyColumns(line: Int, limit: Int)
  case tooDeep(line: Int, limit: Int)

  var explanation: String {
    switch self {
    case .system(let reason):
      "\(reason); check that --catalog names a readable file"
    case .empty:
      "it is empty; export the products again"
    case .foreign(let kind, let remedy):
      "it is \(kind); \(remedy)"
    case .badEncoding(let name, let line):
      "line \(line) is not \(name) text; name the file's encoding with --encoding, such as windows-1252 or utf-16"
    case .unclosedQuote(let line):
      "the quote that opens on line \(line) never closes; close it, and double any quote inside it"
    case .badJSON(let line, let expected):
      "the JSON on line \(line) is not valid (expected \(expected)); correct it or export it again"
    case .noObjects:
      "its JSON holds no products; it needs an array of objects, or one object a line"
    case .noHeader(let firstRow):
      "its first row, \(Self.list(firstRow)), looks like a product and not like a header; "
        + "use --no-header with the numbers of its columns, as in --columns title=2,price=4"
    case .noTitle(let headers):
      "no title column is recognised among \(Self.list(headers)); name it with --columns title=NAME"
    case .noSuchColumn(let name, let headers):
      "it has no column \"\(name)\"; give --columns one of \(Self.list(headers))"
    case .fileTooLarge(let limit):
      "it is larger than the limit of \(Self.size(limit)); split it into smaller files"
    case .tooManyProducts(let limit):
      "it has more than the limit of \(limit.grouped) products; split it into smaller files"
    case .tooManyRows(let limit):
      "it has more than the limit of \(limit.grouped) rows; split it into smaller files"
    case .fieldTooLarge(let line, let limit):
      "a field on line \(line) is larger than the limit of \(Self.size(limit)); shorten it or close its quote"
    case .tooManyColumns(let line, let limit):
      "line \(line) passes the limit of \(limit.grouped) columns; export fewer columns"
    case .tooDeep(let line, let limit):
      "the JSON on line \(line) is nested deeper than the limit of \(limit); flatten it"
    }
  }

  private static func list(_ headers: [String]) -> String {
    let shown: [String] = headers.prefix(80).map(\.excerpt)
    let hidden: Int = headers.count - shown.count
    return shown.joined(separator: ", ") + (hidden > 0 ? " and \(hidden.grouped) more" : "")
  }

  private static func size(_ bytes: Int) -> String {
    if bytes >= 1 << 30 { return "\(bytes >> 30) GB" }
    return bytes >= 1 << 20 ? "\(bytes >> 20) MB" : "\(bytes.grouped) bytes"
  }
}
