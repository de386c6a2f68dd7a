import CNcurses

/// Turns bytes in the locale's character set into characters, one byte at a time.
struct CharacterDecoder {
  private var state: mbstate_t = mbstate_t()

  init() {
    _ = TextLocale.isUnicode
  }

  /// Returns the character that `byte` completes, or nil if it completes none.
  ///
  /// Invalid input is dropped without losing the character that follows it.
  mutating func decode(_ byte: UInt8) -> Unicode.Scalar? {
    let isStart: Bool = mbsinit(&state) != 0
    if isStart, byte < 0x80 { return Unicode.Scalar(byte) }
    var input = CChar(truncatingIfNeeded: byte)
    var character: wchar_t = 0
    let length: Int = mbrtowc(&character, &input, 1, &state)
    if length >= 0 { return Unicode.Scalar(UInt32(truncatingIfNeeded: character)) }
    guard length == -1 else { return nil }
    state = mbstate_t()
    return isStart ? nil : decode(byte)
  }
}
