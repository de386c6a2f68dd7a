/// Learns the decimal mark from all the prices in a file, and counts those that cannot be read.
struct PriceSurvey {
  private var sawPoint: Bool = false
  private var sawComma: Bool = false
  private var sawThousandths: Bool = false
  /// The marks of prices such as `1,299`, and the most digits of a price that has no mark.
  private var doubtfulMarks: Set<UInt8> = []
  private var longestWhole: Int = 0
  /// Whether any price is readable, not counting ambiguous ones such as `1,299`.
  private(set) var hasPrices: Bool = false
  private var doubtful: Tally = Tally()
  private var unreadable: Tally = Tally()

  /// Whether no cell holds a price, readable or not.
  var isEmpty: Bool { !hasPrices && doubtful.count + unreadable.count == 0 }

  /// The file's decimal mark, or nil if its prices do not show it.
  private var decimalMark: UInt8? {
    if sawPoint || sawComma { return sawPoint == sawComma ? nil : sawPoint ? ASCII.point : ASCII.comma }
    // Among whole prices, `1,280` has thousands. `1.280` has them only if the others reach the hundreds.
    if doubtfulMarks == [ASCII.comma], longestWhole > 0 { return ASCII.point }
    return doubtfulMarks == [ASCII.point] && longestWhole > 2 ? ASCII.comma : nil
  }

  /// Records a price cell, where `currency` comes from its row or its header.
  mutating func add(_ cell: Cell, at offset: Int, currency: @autoclosure () -> String?) {
    guard !isNothingNew(cell.raw) else { return }
    guard let price = WrittenPrice.read(cell, { price, _ in price }) else {
      if !WrittenPrice.isPlaceholder(cell) { addUnreadable(cell, at: offset) }
      return
    }
    if case .doubtful(let mark) = price.mark,
      decimalMark(ofDoubtful: mark, in: price.currency ?? currency()) == nil
    {
      doubtfulMarks.insert(mark)
      return doubtful.add(at: offset, cell.string.excerpt)
    }
    hasPrices = true
    if price.mark == .absent, cell.raw.first != ASCII.zero {
      longestWhole = max(longestWhole, cell.raw.count(where: \.isDigit))
    }
    // A JSON number says nothing about how the strings beside it are written.
    guard case .certain(let mark) = price.mark, cell.form != .number else { return }
    if mark == ASCII.point { sawPoint = true } else { sawComma = true }
    if price.lastDigits == 3, cell.raw.dropLast(3).last == mark { sawThousandths = true }
  }

  mutating func addUnreadable(_ cell: Cell, at offset: Int) {
    unreadable.add(at: offset, cell.string.excerpt)
  }

  /// Returns a cell's price, or nil if it has none or its decimal mark is still ambiguous.
  func price(in cell: Cell, currency fallback: @autoclosure () -> String?) -> Price? {
    WrittenPrice.read(cell) { written, text in
      let currency: String? = written.currency ?? fallback()
      switch written.mark {
      case .absent: return written.price(in: text, decimalMark: nil, currency: currency)
      case .certain(let mark): return written.price(in: text, decimalMark: mark, currency: currency)
      case .doubtful(let mark):
        return (decimalMark(ofDoubtful: mark, in: currency) ?? decimalMark).map {
          written.price(in: text, decimalMark: $0, currency: currency)
        }
      }
    }
  }

  /// Whether a price is just digits with two decimals after a mark already seen, so that it needs no parsing.
  private func isNothingNew(_ text: Bytes) -> Bool {
    guard 4...16 ~= text.count, case let mark = text[text.count - 3],
      mark == ASCII.point && sawPoint || mark == ASCII.comma && sawComma
    else { return false }
    return text.count(where: \.isDigit) == text.count - 1
  }

  /// Resolves an ambiguous price such as `1,299` from the number of decimals that its currency uses.
  private func decimalMark(ofDoubtful mark: UInt8, in currency: String?) -> UInt8? {
    guard let currency else { return nil }
    if Currency.thousandths.contains(currency) { return decimalMark == ASCII.point ? ASCII.point : mark }
    guard Currency.whole.contains(currency) else { return nil }
    // Some databases write even yen with three decimals.
    if sawThousandths, decimalMark == mark { return mark }
    return mark == ASCII.point ? ASCII.comma : ASCII.point
  }

  func warnings(in text: PaddedText) -> [String?] {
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
