import Terminal
import TestSupport
import Testing

struct KittyKeyTests {
  static let sequences: [(String, Event)] = [
    ("27u", .unambiguousKey(.escape)), ("27;129u", .unambiguousKey(.escape)),
    ("91;5u", .unambiguousKey(.escape)), ("98;3u", .unambiguousKey(.alt("b"))),
    ("98:66;4u", .unambiguousKey(.alt("B"))), ("1080::98;3u", .unambiguousKey(.alt("b"))),
    ("127;3u", .unambiguousKey(.altBackspace)), ("99;5u", .key(.control("c"))),
    ("99;69u", .key(.control("c"))), ("1089::99;5u", .key(.control("c"))),
    // Dvorak's C is where the US keyboard has its I.
    ("99::105;5u", .key(.control("c"))),
    ("104;5u", .key(.backspace)), ("106;5u", .key(.enter)), ("105;5u", .key(.tab)),
    ("9;2u", .key(.backTab)), ("13;2u", .key(.enter)), ("127;2u", .key(.backspace)),
    ("127;5u", .key(.backspace)), ("32;2u", .key(.character(" "))), ("57399;129u", .key(.character("0"))),
    ("57413u", .key(.character("+"))), ("57414u", .key(.enter)), ("57420u", .key(.down)),
    ("57426u", .key(.delete)), ("1;129B", .key(.down)), ("1;65H", .key(.home)), ("6;129~", .key(.pageDown)),
    ("1;133D", .key(.controlLeft)), ("1;129P", .key(.f1)),
  ]

  @Test(arguments: sequences)
  func aKeyIsDecodedWithNoWait(tail: String, event: Event) {
    var decoder = KeyDecoder()
    #expect(decoder.decode(("\u{1B}[" + tail).utf8) == [event])
    #expect(decoder.patience == nil)
  }

  @Test(arguments: [
    "57376u", "57425u", "57441;2u", "113;9u", "99;7u", "32;5u", "49;5u", "1089;5u", "?5u", "0u", "55296u",
    "99999999999u", "27;0u", "9;3u",
  ])
  func aKeyWithNoMeaningDoesNothing(tail: String) {
    #expect(decode("\u{1B}[" + tail + "j") == [.key(.character("j"))])
  }

  @Test func whatFollowsAnEscIsNeverJoinedToIt() {
    #expect(
      decode("\u{1B}[27u[A\u{1B}[27u\u{1B}[D") == [
        .unambiguousKey(.escape), .key(.character("[")), .key(.character("A")), .unambiguousKey(.escape),
        .key(.left),
      ])
  }

  @Test func ctrlCEndsAPasteThatStalled() {
    #expect(decode("\u{1B}[200~a\u{1B}[99;5u") == [.paste("a"), .key(.control("c"))])
  }

  @Test(arguments: 1...10 as ClosedRange<UInt64>)
  func aStreamSurvivesRandomCutsAndDelays(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    let stream = (0..<300).map { _ in random.pick(Self.sequences) }
    var link = Link()
    var rest = Array(stream.map { "\u{1B}[" + $0.0 }.joined().utf8)[...]
    while !rest.isEmpty {
      let count = 1 + random.below(9)
      link.send(rest.prefix(count), thenWait: random.pick([0, 0, 5, 30, 300]))
      rest = rest.dropFirst(count)
    }
    #expect(link.meaning() == stream.map(\.1))
  }
}
