import Glibc

/// A day of the calendar.
struct Day: Comparable, Sendable, CustomStringConvertible {
  /// The year, month and day as the digits of one number, such as 20261231.
  private let number: Int

  var description: String {
    let digits = String(number)
    return "\(digits.dropLast(4))-\(digits.dropLast(2).suffix(2))-\(digits.suffix(2))"
  }

  /// The day in this machine's time zone.
  init(secondsSince1970 seconds: Int) {
    var parts = tm()
    _ = localtime_r([seconds], &parts)
    self.init(year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
  }

  /// Reads `2026-12-31`, `31.12.2026`, `12/31/26` or a Unix time, and ignores a time of day after it.
  init?(_ text: Substring, monthFirst: Bool) {
    if text.utf8.count == 10, text.utf8.allSatisfy(\.isDigit), let seconds = Int(text) {
      self.init(secondsSince1970: seconds)
      return
    }
    var parts: [Int] = [0]
    for byte in text.utf8.prefix(while: { $0 != ASCII.space && $0 != UInt8(ascii: "T") }) {
      if byte == ASCII.hyphen || byte == ASCII.point || byte == UInt8(ascii: "/") {
        parts.append(0)
      } else {
        guard byte.isDigit, parts[parts.count - 1] < 1000 else { return nil }
        parts[parts.count - 1] = parts[parts.count - 1] * 10 + Int(byte - ASCII.zero)
      }
    }
    guard parts.count == 3 else { return nil }
    let fullYear: Int = parts[2] < 100 ? parts[2] + 2000 : parts[2]
    let (year, month, day): (Int, Int, Int) =
      if parts[0] > 31 {
        (parts[0], parts[1], parts[2])
      } else if monthFirst, !text.utf8.prefix(3).contains(ASCII.point) {
        (fullYear, parts[0], parts[1])
      } else {
        (fullYear, parts[1], parts[0])
      }
    guard 1000...9999 ~= year, 1...12 ~= month, 1...31 ~= day else { return nil }
    self.init(year: year, month: month, day: day)
  }

  private init(year: Int, month: Int, day: Int) { number = year * 10_000 + month * 100 + day }

  static func < (left: Day, right: Day) -> Bool { left.number < right.number }

  /// Whether this day is in a period, whose ends are included and may be missing.
  ///
  /// It is nil if a date cannot be read, or if the answer depends on whether `1/2/26` is in January.
  func isBetween(_ first: Substring?, and last: Substring?) -> Bool? {
    func answer(monthFirst: Bool) -> Bool? {
      func day(_ text: Substring?) -> Day? { text.map { Day($0, monthFirst: monthFirst) } ?? self }
      guard let start = day(first), let end = day(last) else { return nil }
      return start <= self && self <= end
    }
    let (one, other): (Bool?, Bool?) = (answer(monthFirst: true), answer(monthFirst: false))
    return one == nil || other == nil || one == other ? one ?? other : nil
  }
}
