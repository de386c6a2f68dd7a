/// How a field writes a value, and reads only the texts that mean exactly one.
///
/// Foundation's parsers take what they can: `3.7` as the integer 3, `45x` as 45, and 31 February as 3 March.
package struct ValueText<Value> {
  package let write: (Value) -> String
  /// Reads a text, taking from any earlier value what the format leaves out, such as the time of a day.
  let read: (String, _ earlier: Value?) -> Value?
  /// What text that cannot be read sets the value to, if not to its earlier one.
  fileprivate(set) var unreadable: Value?
  /// What the field takes, to end the sentence "It needs…".
  fileprivate(set) var need: String
  /// Moves a value up or down, for `+` and `-`.
  package var step: ((Value, _ direction: Int) -> Value)?
}

extension ValueText {
  /// Uses a format in a locale, unless the app has given it another.
  package init<Format: ParseableFormatStyle>(_ given: Format, in locale: Locale)
  where Format.FormatInput == Value, Format.FormatOutput == String {
    let format: Format = given.inDefault(locale)
    let own: Locale = Mirror(reflecting: format).descendant("locale") as? Locale ?? locale
    self.init(in: own, write: format.format, parse: { try? format.parseStrategy.parse($0) })
  }

  /// Checks what a lenient parser makes of a text.
  package init(in locale: Locale, write: @escaping (Value) -> String, parse: @escaping (String) -> Value?) {
    self.write = write
    if let sample = Date(timeIntervalSince1970: 1_800_000_000) as? Value {
      need = "a date, such as \(write(sample))"
      read = { text, earlier in
        TypedDate(text).date(
          after: earlier as? Date, write: { ($0 as? Value).map(write) ?? "" }, parse: { parse($0) as? Date })
          as? Value
      }
    } else if Value.self is any Numeric.Type {
      let sample: Value? = Decimal(string: "12.5")?.converted() ?? Decimal(12).converted()
      need = "a number" + (sample.map { ", such as \(write($0))" } ?? "")
      read = { text, _ in
        parse(text).flatMap { TypedNumber(text, in: locale).means($0, writtenAs: write($0)) ? $0 : nil }
      }
    } else {
      need = "another form"
      read = { text, _ in parse(text) }
    }
  }

  /// The same for a value that blank text, or text that cannot be read, makes nil.
  package var optional: ValueText<Value?> {
    ValueText<Value?>(
      write: { $0.map(write) ?? "" },
      read: { text, earlier in
        text.allSatisfy(\.isWhitespace) ? .some(nil) : read(text, earlier ?? nil).map { .some($0) }
      },
      unreadable: .some(nil), need: need)
  }

  /// The same for only some values, where `nearest` gives the closest one that is allowed.
  package func limited(to nearest: @escaping (Value) -> Value, need: String) -> ValueText {
    ValueText(
      write: write,
      read: { text, earlier in
        read(text, earlier).flatMap { write(nearest($0)) == write($0) ? nearest($0) : nil }
      }, unreadable: unreadable, need: need, step: step.map { step in { nearest(step($0, $1)) } })
  }
}

/// A number as a person types it.
private struct TypedNumber {
  private let text: String
  private let locale: Locale

  init(_ text: String, in locale: Locale) {
    self.text = text
    self.locale = locale
  }

  /// Whether a parser's result is what the text says, to its last digit.
  func means(_ value: Any, writtenAs written: String) -> Bool {
    guard text.contains(where: \.isNumber) else { return false }
    guard text != written else { return true }
    guard var typed = magnitude(allowing: written), let actual = Decimal(string: "\(value)") else {
      return false
    }
    if text.contains(where: "-−(".contains) { typed = -typed }
    // A percentage is a hundred times its value, unless that is an integer.
    let isPercent: Bool = written.contains(where: "%٪".contains) && !(value is any BinaryInteger)
    if isPercent { typed /= 100 }
    return value is any BinaryFloatingPoint ? abs(actual - typed) <= abs(typed) / 1_000_000 : actual == typed
  }

  /// The digits as a number, or nil if anything is misplaced, or stands around them that `written` lacks.
  private func magnitude(allowing written: String) -> Decimal? {
    let point: Character = locale.decimalSeparator?.first ?? "."
    let start: Substring = text.prefix { !$0.isNumber && $0 != point }
    let end: String = String(text.dropFirst(start.count).reversed().prefix { !$0.isNumber && $0 != point })
    guard (start + end).allSatisfy({ written.contains($0) || $0.isWhitespace || "+-−".contains($0) }) else {
      return nil
    }
    let halves: [Substring] = text.dropFirst(start.count).dropLast(end.count)
      .split(separator: point, omittingEmptySubsequences: false)
    let groups: [Substring] = halves[0].split(omittingEmptySubsequences: false) {
      $0.isWhitespace || String($0) == locale.groupingSeparator || "'’".contains($0)
    }
    // India groups by two, above the thousands.
    let isGrouped: Bool =
      (1...3).contains(groups[0].count) && groups.last?.count == 3
      && groups.dropFirst().allSatisfy { (2...3).contains($0.count) }
    let digits: [String?] = [String(groups.joined()), String(halves.dropFirst().joined())].map { part in
      let values: [Int] = part.compactMap(\.wholeNumberValue).filter { $0 < 10 }
      return values.count == part.count ? values.map(String.init).joined() : nil
    }
    guard halves.count <= 2, groups.count == 1 || isGrouped, let whole = digits[0], let fraction = digits[1]
    else { return nil }
    return Decimal(string: "0\(whole).\(fraction)0")
  }
}

/// A date as a person types it: in the field's own form, or as an ISO 8601 day with any time after it.
private struct TypedDate {
  private static let parts: [Calendar.Component] = [.year, .month, .day, .hour, .minute, .second]

  private let text: String
  private let calendar: Calendar = Calendar(identifier: .gregorian)

  init(_ text: String) {
    self.text = text
  }

  /// The date, if it prints back with the same numbers and the same month.
  func date(after earlier: Date?, write: (Date) -> String, parse: (String) -> Date?) -> Date? {
    guard var date = isoDate(after: earlier) ?? parse(text).flatMap({ isWritten(write($0)) ? $0 : nil })
    else { return nil }
    for part in Self.parts {
      var components: DateComponents = calendar.dateComponents(Set(Self.parts), from: date)
      components.setValue(
        earlier.map { calendar.component(part, from: $0) } ?? components.value(for: part), for: part)
      // A part that the format does not show stays as it was.
      if let kept = calendar.date(from: components), write(kept) == write(date),
        numbers(in: text).count < 5 || part == .second
      {
        date = kept
      }
    }
    return calendar.component(.year, from: date) >= 1000 ? date : nil
  }

  private func isoDate(after earlier: Date?) -> Date? {
    let numbers: [Int] = numbers(in: text)
    guard text.dropFirst(4).first == "-", text.prefix(4).allSatisfy(\.isNumber),
      [3, 5, 6].contains(numbers.count),
      text.allSatisfy({ $0.isNumber || "-:T ".contains($0) })
    else { return nil }
    var components: DateComponents =
      earlier.map { calendar.dateComponents(Set(Self.parts), from: $0) } ?? DateComponents()
    for (part, number) in zip(Self.parts, numbers) { components.setValue(number, for: part) }
    guard numbers.allSatisfy({ $0 < 10_000 }), let date = calendar.date(from: components),
      zip(Self.parts, numbers).allSatisfy({ calendar.component($0, from: date) == $1 })
    else { return nil }
    return date
  }

  private func isWritten(_ written: String) -> Bool {
    func words(in text: String) -> [Substring] {
      text.lowercased().split { !$0.isLetter }.map { $0.prefix(3) }
    }
    let (typed, shown) = (numbers(in: text), numbers(in: written))
    // A year may be typed with more or fewer digits than the format gives it.
    let hasSameNumbers: Bool = typed.elementsEqual(shown) {
      $0 == $1 || max($0, $1) >= 1000 && max($0, $1) % 100 == min($0, $1)
    }
    return hasSameNumbers && words(in: text).allSatisfy(words(in: written).contains)
  }

  private func numbers(in text: String) -> [Int] {
    text.split { !$0.isNumber }.map { $0.prefix(9).reduce(0) { $0 * 10 + ($1.wholeNumberValue ?? 0) % 10 } }
  }
}

extension Decimal {
  /// The number as another numeric type, or nil if that cannot hold it.
  package func converted<Value>() -> Value? {
    if let same = self as? Value { return same }
    return (Value.self as? any LosslessStringConvertible.Type)?.init(description) as? Value
      ?? Double(description).flatMap { number in
        (Value.self as? any BinaryFloatingPoint.Type).flatMap { $0.init(number) as? Value }
      }
  }
}
