/// Learns the decimal mark from all the prices in a file, and counts those that cannot be read.
struct PriceSurvey {
  private var sawPoint: Bool = false
  private var sawComma: Bool = false
  /// Whether any price is readable; one that is in doubt needs another to settle it.
  private(set) var hasPrices: Bool = false
  private var doubtful: Tally = Tally()
  private var unreadable: Tally = Tally()

  /// The mark that every price which shows one agrees on.
  var decimalMark: UInt8? { sawPoint == sawComma ? nil : sawPoint ? ASCII.point : ASCII.comma }

  mutating func add(_ cell: Cell, at offset: Int) {
    switch WrittenPrice.read(cell, { price, _ in price.mark }) {
    case .absent:
      hasPrices = true
    case .certain(let mark):
      hasPrices = true
      // A JSON number says nothing about how the strings beside it are written.
      guard cell.form != .number else { return }
      if mark == ASCII.point { sawPoint = true } else { sawComma = true }
    case .doubtful:
      doubtful.add(at: offset, cell.string.excerpt)
    case nil:
      if !WrittenPrice.isPlaceholder(cell) { unreadable.add(at: offset, cell.string.excerpt) }
    }
  }

  func warnings(in text: ByteBuffer) -> [String?] {
    let ambiguous: Tally = decimalMark == nil ? doubtful : Tally()
    return [
      unreadable.sentence(in: text, one: "price could not be read", many: "prices could not be read") {
        " has \($0), which is not one amount"
      },
      ambiguous.sentence(in: text, one: "price is ambiguous", many: "prices are ambiguous") {
        " has \($0), whose mark may part thousands or decimals; write the prices with two decimals"
      },
    ]
  }
}
