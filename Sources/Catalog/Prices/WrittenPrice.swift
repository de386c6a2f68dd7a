import FoundationEssentials

/// A price as parsed from one cell, before the rest of the file resolves an ambiguous decimal mark.
struct WrittenPrice {
  enum Mark: Equatable {
    /// A whole number without points or commas.
    case absent
    /// The decimal mark is this byte, whether or not the number has a fraction.
    case certain(UInt8)
    /// One mark before three digits, as in `1,299`, which may separate either thousands or decimals.
    case doubtful(UInt8)
  }

  /// The maximum number of digits that `Decimal` can hold.
  private static let mostDigits: Int = 38
  private static let placeholders: Set<String> = Set("- – — n/a #n/a na null none nan variable \\n".words)
  /// The thousands separators other than points and commas: four kinds of space and two apostrophes.
  private static let spacers: [Unicode.Scalar] = [" ", "\u{A0}", "\u{202F}", "\u{2009}", "'", "’"]

  /// The byte range of the number, from its first digit or leading mark to its last digit.
  private let number: Range<Int>
  private var isNegative: Bool = false
  private(set) var currency: String?
  /// The number of digits after the last point or comma.
  private(set) var lastDigits: Int = 0
  private(set) var mark: Mark = .absent

  /// Whether a cell says that there is no price.
  static func isPlaceholder(_ cell: Cell) -> Bool {
    cell.raw.count <= 8 && placeholders.contains(cell.string.lowercased())
  }

  /// Calls `body` with the cell's price and its text, or returns nil when it is not one.
  @inline(__always)
  static func read<Result>(_ cell: Cell, _ body: (WrittenPrice, Bytes) -> Result?) -> Result? {
    cell.withText { text in
      if let price: WrittenPrice = WrittenPrice(text, pointIsDecimal: cell.form == .number) {
        return body(price, text)
      }
      let spelledOut: String? = withoutExponent(text)
      guard var plain: String = spelledOut ?? withASCIIDigits(text) else { return nil }
      return plain.withUTF8 { text in
        WrittenPrice(text, pointIsDecimal: spelledOut != nil).flatMap { body($0, text) }
      }
    }
  }

  /// The price in a currency, where `decimalMark` is the point or comma that starts its fraction.
  func price(in text: Bytes, decimalMark: UInt8?, currency: String?) -> Price {
    let amount = String(unsafeUninitializedCapacity: number.count + 2) { output in
      let start: Int = isNegative ? 1 : 0
      output[0] = UInt8(ascii: "-")
      output[start] = ASCII.zero
      var end: Int = start + 1
      for byte in text[number] where byte.isDigit || byte == decimalMark {
        // Overwrite a leading zero with the next digit.
        if byte.isDigit, end == start + 1, output[start] == ASCII.zero { end = start }
        output[end] = byte.isDigit ? byte : ASCII.point
        end += 1
      }
      return end
    }
    return Price(amount: amount, currency: currency)
  }

  private init?(_ text: Bytes, pointIsDecimal: Bool) {
    guard text.count <= 80, var start: Int = text.firstIndex(where: \.isDigit),
      let last: Int = text.lastIndex(where: \.isDigit)
    else { return nil }
    // In ".99" the point is the decimal mark, but in "Rs.99" it belongs to the currency.
    if start > 0, Self.isMark(text[start - 1]),
      start == 1 || !Self.endsAbbreviation(text.extracting(..<start))
    {
      start -= 1
    }
    number = start..<last + 1
    guard let mark: Mark = Self.mark(of: text.extracting(number)) else { return nil }
    self.mark = pointIsDecimal ? .certain(ASCII.point) : mark
    lastDigits = text[number].lastIndex(where: Self.isMark).map { last - $0 } ?? 0
    guard number.count < text.count else { return }
    guard readAffixes(text.extracting(..<start).trimmed.string, text.extracting((last + 1)...).trimmed.string)
    else {
      return nil
    }
  }

  /// Takes the sign and the currency from the text around the number, which may hold nothing else.
  private mutating func readAffixes(_ prefix: String, _ suffix: String) -> Bool {
    var before: String = prefix
    var after: String = suffix
    if let minus: String.Index = before.firstIndex(where: { $0 == "-" || $0 == "−" }) {
      before.remove(at: minus)
      before = before.trimmed
      isNegative = true
    }
    // "5,-" is five with no cents.
    if after.hasPrefix(",-") || after.hasPrefix(".-") { after = after.dropFirst(2).trimmed }
    return accept(currency: before) && accept(currency: after)
  }

  private mutating func accept(currency text: String) -> Bool {
    if text.isEmpty { return true }
    currency = Currency.named(text)
    return currency != nil
  }

  /// Works out a number's decimal mark, or returns nil if its digit grouping is not a recognised one.
  private static func mark(of number: Bytes) -> Mark? {
    var grouping: Unicode.Scalar?
    var last: Unicode.Scalar?
    var lead: Int = 0
    var run: Int = 0
    var digits: Int = 0
    var lastGroup: Int = 0
    var offset: Int = 0
    while offset < number.count {
      if number[offset].isDigit {
        run += 1
        digits += 1
        offset += 1
        continue
      }
      let character: Bytes = number.character(at: offset)
      guard let separator = isMark(character[0]) ? Unicode.Scalar(character[0]) : spacer(character) else {
        return nil
      }
      if last == nil {
        lead = run
      } else {
        // Indian grouping has pairs before the last three digits.
        guard run == 3 || run == 2, grouping == nil || grouping == last else { return nil }
        grouping = last
      }
      last = separator
      lastGroup = run
      run = 0
      offset += character.count
    }
    guard digits <= mostDigits else { return nil }
    guard let last else { return .absent }
    let canGroup: Bool = lead >= 1 && lead <= 3 && number[0] != ASCII.zero
    guard last == "." || last == "," else {
      return canGroup && run == 3 && (grouping ?? last) == last ? .absent : nil
    }
    let byte: UInt8 = last == "." ? ASCII.point : ASCII.comma
    if grouping == nil { return canGroup && run == 3 ? .doubtful(byte) : .certain(byte) }
    if grouping != last { return canGroup && lastGroup == 3 ? .certain(byte) : nil }
    guard canGroup, run == 3 else { return nil }
    return .certain(byte == ASCII.point ? ASCII.comma : ASCII.point)
  }

  private static func spacer(_ character: Bytes) -> Unicode.Scalar? {
    spacers.first { $0.utf8.elementsEqual(character) }
  }

  private static func isMark(_ byte: UInt8) -> Bool { byte == ASCII.point || byte == ASCII.comma }

  private static func endsAbbreviation(_ prefix: Bytes) -> Bool {
    prefix.string.dropLast().last?.isLetter == true
  }

  /// Converts the digits and separators of other scripts to ASCII, as in `４，５００`.
  private static func withASCIIDigits(_ text: Bytes) -> String? {
    guard text.count <= 240, text.contains(where: { $0 >= 0x80 }) else { return nil }
    let marks: [Unicode.Scalar: Unicode.Scalar] = [
      "．": ".", "，": ",", "－": "-", "＄": "$", "\u{66B}": ".", "\u{66C}": " ", "\u{3000}": " ",
    ]
    return String(
      String.UnicodeScalarView(
        text.string.unicodeScalars.map { $0.decimalDigit.map(Unicode.Scalar.init) ?? marks[$0] ?? $0 }))
  }

  /// Expands scientific notation such as `1.2E+3`, using `Double` to check the syntax as `Decimal` does not.
  private static func withoutExponent(_ text: Bytes) -> String? {
    guard text.count <= mostDigits, text.filter(\.isLetter).map(Folding.lowercased) == [UInt8(ascii: "e")],
      let rough = Double(text.string), rough.isFinite
    else { return nil }
    return Decimal(string: text.string)?.description
  }
}
