import Terminal
import TestSupport
import Testing

private func decode(_ text: String) -> [Event] {
  var decoder = KeyDecoder()
  return decoder.decode(text.utf8) + [decoder.expire()].compactMap { $0 }
}

struct KeyDecoderTests {
  @Test(arguments: [
    ("\u{1B}[A", Key.up), ("\u{1B}OB", .down), ("\u{1B}[5~", .pageUp), ("\u{1B}[1~", .home),
    ("\u{1B}OF", .end),
    ("\u{1B}[3~", .delete), ("\u{1B}[Z", .backTab), ("\u{08}", .backspace), ("\u{7F}", .backspace),
    ("\r", .enter),
    ("\u{03}", .control("c")), ("\u{1B}", .escape), ("Т", .character("Т")), ("🎈", .character("🎈")),
  ])
  func decodesAKey(bytes: String, key: Key) {
    #expect(decode(bytes) == [.key(key)])
  }

  @Test(arguments: [
    "[15~", "[1;5D", "[?1;2c", "[I", "OP", "[[A", "x", "]11;rgb:0/0/0\u{07}", "P1$r\u{1B}\\", "[Mqqq",
    "[<0;1;1m",
  ])
  func anUnknownSequenceDoesNothing(tail: String) {
    #expect(decode("\u{1B}" + tail + "j") == [.key(.character("j"))])
  }

  @Test func escapesInABurstAreEachAKey() {
    #expect(
      decode("\u{1B}\u{1B}\u{1B}[B\u{1B}\r") == [.escape, .escape, .down, .escape, .enter].map(Event.key))
  }

  @Test func aPasteIsText() {
    #expect(decode("\u{1B}[200~q\r\u{1B}[A\u{1B}[201~j") == [.paste("q\r\u{1B}[A"), .key(.character("j"))])
  }

  @Test func decodesTheMouse() {
    #expect(
      decode("\u{1B}[<0;300;4M\u{1B}[<65;1;1M") == [
        .click(Point(x: 299, y: 3)), .wheel(1, at: Point(x: 0, y: 0)),
      ])
  }

  @Test func anInvalidByteCostsNothingAfterIt() {
    var decoder = KeyDecoder()
    #expect(decoder.decode([0xE2, 0x61, 0xFF, 0x62]) == [.key(.character("a")), .key(.character("b"))])
  }

  @Test func mutatedInputDecodesTheSameHoweverItIsSplit() {
    var random = SeededGenerator(seed: 2)
    let stream = Array(
      "é\u{1B}[A\u{1B}[<0;12;4M味\u{1B}[200~a\u{1B}[201~\u{1B}OB\u{1B}]0;x\u{07}\u{1B}[6~q".utf8)
    for _ in 0..<3000 {
      let bytes = random.mutate(stream)
      let cut = random.below(bytes.count + 1)
      var (whole, split) = (KeyDecoder(), KeyDecoder())
      #expect(whole.decode(bytes) == split.decode(bytes[..<cut]) + split.decode(bytes[cut...]))
      _ = whole.expire()
      #expect(whole.decode([0x03]) == [.key(.control("c"))])
    }
  }
}
