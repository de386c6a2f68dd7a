import PlainFormats

/// Suggests a column for the titles or prices when none was recognised.
///
/// It only produces warnings, because acting on a wrong guess would misread the file silently.
struct ColumnGuess {
  private static let sampleSize: Int = 200

  private let source: Source
  private let rowCount: Int
  /// The non-empty cells of evenly spaced sample rows, for each named column that has no role.
  private var columns: [(header: String, cells: [Cell])] = []

  init(_ source: Source, rows offsets: some RandomAccessCollection<UInt32>) {
    self.source = source
    rowCount = offsets.count
    let sample: [Cell] = offsets.evenSample(atMost: Self.sampleSize).flatMap { source.row(at: Int($0)).cells }
    // Keep description columns as candidates: some stock systems put the product's name there.
    let candidates = Set(source.layout.unknownColumns + source.layout[.description] + source.layout[.code])
    let headers: [String] = source.table.headers
    let free: [Cell] = sample.filter {
      !$0.isEmpty && $0.form != .structure && candidates.contains($0.column)
    }
    columns = Dictionary(grouping: free, by: \.column).sorted { $0.key < $1.key }
      .filter { $0.key < headers.count && !headers[$0.key].isEmpty }.map { (headers[$0.key], $0.value) }
  }

  /// A warning for untitled rows, which suggests the column with the most distinct name-like values.
  var titleWarning: String? {
    guard let header = best({ _, cells in Set(cells.map(\.string).filter(Self.isName)).count }).first else {
      return nil
    }
    let known: [String] = source.layout[.title].prefix(1).map(source.header)
    let subject: String = rowCount == 1 ? "1 row has" : "\(rowCount.grouped) rows have"
    return "\(subject) no title, but text under \(header.excerpt); if that is the title, use "
      + source.options.columnsOption(adding: [header] + known, as: .title) + "."
  }

  /// A warning for a file without prices, which suggests the most price-like column and any that tie with it.
  var priceWarning: String? {
    let headers: [String] = best(Self.likenessToPrices)
    guard let header = headers.first else { return nil }
    let others: String = headers.dropFirst().prefix(3).map(\.excerpt).joined(separator: " or ")
    return "No prices were found, but \(header.excerpt) looks like them; if so, use "
      + source.options.columnsOption(adding: [header], as: .price)
      + (others.isEmpty ? "." : ". They may also be under \(others).")
  }

  /// Points to the unknown columns of a spreadsheet whose headers suggest a role that it lacks.
  static func hints(in source: Source) -> [String] {
    let layout: Layout = source.layout
    guard layout.system.name == nil, source.isDelimited else { return [] }
    let headers: [String] = layout.unknownColumns.map(source.header)
    func hint(_ what: String, like words: Vocabulary.List, role: (String) -> Role) -> String? {
      headers.first {
        Vocabulary.header($0, mentions: words) && !Vocabulary.header($0, mentions: .backOffice)
      }
      .map {
        "No \(what) was found; if \($0.excerpt) holds it, use \(source.options.columnsOption(adding: [$0], as: role($0)))."
      }
    }
    func cut(under header: String) -> Role {
      let name: String = header.lowercased()
      return name.contains("%") || name.contains("percent")
        ? .discountPercent : name == "discount" ? .discount : .sale
    }
    let hints: [String?] = [
      layout.hasStockColumn ? nil : hint("stock", like: .stockLike) { _ in .stock },
      layout.has(.category) ? nil : hint("category", like: .categoryLike) { _ in .category },
      layout.hasSaleColumn || !layout.has(.price) || layout.named[.price] != nil
        ? nil : hint("sale", like: .saleLike, role: cut),
    ]
    return hints.compactMap { $0 }
  }

  /// The headers of the columns with the highest score above zero, the fullest first.
  private func best(_ score: (String, [Cell]) -> Int) -> [String] {
    let scores: [Int] = columns.map { score($0.header, $0.cells) }
    let highest: Int = max(scores.max() ?? 0, 1)
    return zip(columns, scores).filter { $1 == highest }.sorted { $0.0.cells.count > $1.0.cells.count }
      .map(\.0.header)
  }

  private static func isName(_ text: String) -> Bool {
    text.utf8.count < 300 && !text.hasPrefix("http") && text.count(where: \.isLetter) * 2 > text.count
  }

  private static func likenessToPrices(header: String, cells: [Cell]) -> Int {
    let prices: [(written: WrittenPrice, text: String)] = cells.compactMap {
      WrittenPrice.read($0) { ($0, $1.string) }
    }
    guard prices.count * 5 >= cells.count * 4, prices.contains(where: { Double($0.text) != 0 }) else {
      return 0
    }
    func isUsual(_ test: (WrittenPrice, String) -> Bool) -> Bool {
      prices.count(where: test) * 3 >= prices.count * 2
    }
    func mentions(_ list: Vocabulary.List) -> Bool { Vocabulary.header(header, mentions: list) }
    let hasCurrency: Bool = Currency.inHeader(header) != nil || isUsual { price, _ in price.currency != nil }
    // Also accept exporters that drop trailing zeros (3.5 for 3.50), if some price has two decimals.
    let hasCents: Bool =
      isUsual { price, _ in price.lastDigits == 2 }
      || prices.allSatisfy { $0.written.lastDigits <= 2 } && prices.contains { $0.written.lastDigits == 2 }
    // Prices without cents usually end in 0 or 9.
    let isRound: Bool = isUsual { price, text in
      price.lastDigits % 3 == 0 && (3...9).contains(text.count) && !text.hasPrefix("0")
        && (text.hasSuffix("0") || text.hasSuffix("9"))
    }
    let formatScore: Int =
      if mentions(.measure) { 0 } else if hasCents { 2 } else if isRound { 1 } else { 0 }
    return (mentions(.money) ? 4 : 0) + (hasCurrency ? 4 : 0) + formatScore
  }
}
