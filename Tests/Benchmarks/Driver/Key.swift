/// What an xterm sends for each key, with its keypad in application mode.
enum Key {
  static let down: String = "\u{1B}OB"
  static let home: String = "\u{1B}OH"
  static let enter: String = "\r"
  static let escape: String = "\u{1B}"
  static let kittyEscape: String = "\u{1B}[27u"
  /// Back, with no escape delay to wait out.
  static let back: String = "h"
  static let clearField: String = "\u{15}"
  static let quit: String = "\u{03}"
}
