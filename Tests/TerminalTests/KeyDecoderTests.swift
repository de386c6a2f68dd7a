import Terminal
import TestSupport
import Testing

/// A decoder on a link whose delays are given and not waited for.
struct Link {
  var decoder = KeyDecoder()
  private var now = ContinuousClock.now
  private var events: [Event] = []

  init(_ decoder: KeyDecoder = KeyDecoder()) { self.decoder = decoder }

  mutating func send(_ bytes: some Sequence<UInt8>, thenWait milliseconds: Int = 0) {
    events += decoder.decode(bytes, at: now)
    var left = milliseconds
    while let patience = decoder.patience, patience <= left {
      left -= patience
      now += .milliseconds(patience)
      events += decoder.expire(at: now)
    }
    now += .milliseconds(left)
  }

  /// What an app with no Alt keys makes of everything sent.
  mutating func meaning() -> [Event] {
    send([], thenWait: 60_000)
    return events.reduce(into: []) { meant, event in
      if event == .escapeWithdrawn {
        #expect(meant.popLast() == .key(.escape))
      } else if case .key(let key) = event, let plain = key.withoutAlt {
        meant += [.key(.escape), .key(plain)]
      } else {
        meant.append(event)
      }
    }
  }
}

func decode(_ text: String, with decoder: KeyDecoder = KeyDecoder()) -> [Event] {
  var link = Link(decoder)
  link.send(text.utf8)
  return link.meaning()
}

struct KeyDecoderTests {
  static let keys: [(String, Key)] = [
    ("\u{1B}[A", .up), ("\u{1B}OB", .down), ("\u{1B}[5~", .pageUp), ("\u{1B}[1~", .home), ("\u{1B}OF", .end),
    ("\u{1B}[3~", .delete), ("\u{1B}[Z", .backTab), ("\u{08}", .backspace), ("\u{7F}", .backspace),
    ("\r", .enter), ("\u{1B}OM", .enter), ("\u{1B}[1;5D", .controlLeft), ("\u{1B}Oc", .controlRight),
    ("\u{03}", .control("c")), ("\u{1B}", .escape), ("Т", .character("Т")), ("🎈", .character("🎈")),
    ("j", .character("j")), ("]", .character("]")), ("~", .character("~")), ("\t", .tab),
    ("P", .character("P")),
  ]

  @Test(arguments: keys)
  func decodesAKey(bytes: String, key: Key) {
    #expect(decode(bytes) == [.key(key)])
  }

  @Test(arguments: ["OP", "[P", "[11~", "[[A"])
  func decodesF1(tail: String) {
    #expect(decode("\u{1B}" + tail) == [.key(.f1)])
  }

  @Test(arguments: [
    "[15~", "[1;2D", "[?1;2c", "[I", "OQ", "[[B", "]11;rgb:0/0/0\u{07}", "P1$r\u{1B}\\", "[M#qq", "[<0;1;1m",
    "[23$",
  ])
  func anUnknownSequenceDoesNothing(tail: String) {
    #expect(decode("\u{1B}" + tail + "j") == [.key(.character("j"))])
  }

  @Test(arguments: ["j", "]", "]]", "[", "[h", "[[", "[~", "é", "O", "]2", "X", "(x", "P/"])
  func keysJoinedToAnEscAreAllKept(text: String) {
    #expect(decode("\u{1B}" + text) == [.key(.escape)] + text.map { .key(.character($0)) })
  }

  @Test func escapesInABurstAreEachAKey() {
    #expect(
      decode("\u{1B}\u{1B}\u{1B}[B\u{1B}\r") == [.escape, .escape, .down, .escape, .enter].map(Event.key))
  }

  @Test func aLongerEscapeDelayKeepsASlowSequenceWhole() {
    var decoder = KeyDecoder(escapeDelay: 100)
    #expect(decoder.decode([0x1B]).isEmpty)
    #expect(decoder.patience == 100)
    #expect(decoder.decode("[6~".utf8) == [.key(.pageDown)])
  }

  @Test func aPasteIsTextHoweverLongItStallsAndCtrlCEndsIt() {
    var link = Link()
    link.send("\u{1B}[200~q\r".utf8, thenWait: 4000)
    link.send("\u{1B}[Ah\u{1B}[201~j\u{1B}[200~b".utf8, thenWait: 4000)
    link.send([0x03])
    #expect(
      link.meaning() == [.paste("q\r\u{1B}[Ah"), .key(.character("j")), .paste("b"), .key(.control("c"))])
  }

  @Test func decodesTheMouseInBothFormsAndTellsADoubleClick() {
    #expect(
      decode("\u{1B}[<0;300;4M\u{1B}[<65;1;1M\u{1B}[M *$\u{1B}[M#*$\u{1B}[M *$") == [
        .click(Point(x: 299, y: 3)), .wheel(1, at: Point(x: 0, y: 0)), .click(Point(x: 9, y: 3)),
        .repeatedClick(Point(x: 9, y: 3)),
      ])
  }

  @Test func anInvalidByteCostsNothingAfterIt() {
    var decoder = KeyDecoder()
    #expect(decoder.decode([0xE2, 0x61, 0xFF, 0x62]) == [.key(.character("a")), .key(.character("b"))])
  }

  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func aKnownStreamSurvivesRandomCutsAndDelays(seed: UInt64) {
    var random = SeededGenerator(seed: seed)
    var stream: [(bytes: String, event: Event)] = []
    for row in 0..<300 {
      let (text, (bytes, key)) = (random.awkwardText() + "\r\u{1B}[A", random.pick(Self.keys))
      switch random.below(8) {
      case 0: stream.append(("\u{1B}[200~\(text)\u{1B}[201~", .paste(text)))
      case 1: stream.append(("\u{1B}[<0;7;\(row + 1)M\u{1B}[<0;7;\(row + 1)m", .click(Point(x: 6, y: row))))
      default: stream.append((bytes, .key(key)))
      }
    }
    var link = Link()
    var rest = Array(stream.map(\.bytes).joined().utf8)[...]
    while !rest.isEmpty {
      let count = 1 + random.below(9)
      link.send(rest.prefix(count), thenWait: random.pick([0, 0, 5, 30, 60, 300, 450]))
      rest = rest.dropFirst(count)
    }
    #expect(link.meaning() == stream.map(\.event))
  }

  @Test func mutatedInputDecodesTheSameHoweverItIsSplitAndCtrlCStillWorks() {
    var random = SeededGenerator(seed: 2)
    let stream = Array(
      "é\u{1B}[A\u{1B}[<0;12;4M味\u{1B}[200~a\u{1B}[201~\u{1B}OB\u{1B}]0;x\u{07}\u{1B}[6~q".utf8)
    for _ in 0..<3000 {
      let bytes = random.mutate(stream) + [0x03]
      let cut = random.below(bytes.count + 1)
      var (whole, split) = (Link(), Link())
      whole.send(bytes)
      split.send(bytes[..<cut])
      split.send(bytes[cut...])
      let events = whole.meaning()
      #expect(events == split.meaning())
      #expect(events.last == .key(.control("c")))
    }
  }
}
