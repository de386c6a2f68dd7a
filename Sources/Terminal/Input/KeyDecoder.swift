/// Turns a terminal's bytes into events, however they are split between reads or joined in one.
///
/// ncurses' own decoding loses split characters, reorders mouse bursts and reports an unknown
/// sequence as Esc, which here would mean Back.
package struct KeyDecoder {
  package typealias Instant = ContinuousClock.Instant

  private enum State {
    case ground
    /// Inside an escape sequence; `isLate` means that its Esc has already been reported as a key.
    case sequence(isLate: Bool)
    case reply
    case replyEnd
    case paste
  }

  private static let escape: UInt8 = 0x1B
  private static let interrupt: UInt8 = 0x03
  private static let pasteEnd: [UInt8] = Array("\u{1B}[201~".utf8)
  /// How long after a lone Esc the rest of its sequence can still arrive.
  private static let lateness: Duration = .milliseconds(500)
  private static let doubleClick: Duration = .milliseconds(400)

  private let escapeDelay: Int
  private let backTab: [UInt8]?
  private var state: State = .ground
  private var pending: [UInt8] = []
  private var characters: CharacterDecoder = CharacterDecoder()
  private var events: [Event] = []
  private var latest: (event: Event, time: Instant)?
  private var now: Instant = .now

  /// - Parameters:
  ///   - escapeDelay: The milliseconds without input after which an Esc counts as a key; 25 by default.
  ///   - backTab: What the terminal sends for Shift-Tab. The Linux console sends Esc and Tab, which are
  ///     two separate keys on other terminals.
  package init(escapeDelay: Int? = nil, backTab: String? = nil) {
    self.escapeDelay = escapeDelay ?? 25
    self.backTab = backTab.map { Array($0.utf8.dropFirst()) }
  }

  /// The milliseconds without input after which to call `expire`, or nil to wait indefinitely.
  package var patience: Int? {
    switch state {
    case .ground: nil
    case .reply, .replyEnd: 1000
    // A stalled paste never times out, unless it ends in Ctrl-C, which the user has then probably pressed.
    case .paste: trailingInterrupt != nil ? 250 : nil
    case .sequence where !startsKey(pending.first): escapeDelay
    // Esc and `[` may be two typed keys, so they time out. With parameters, it is certainly a sequence.
    case .sequence: pending.dropFirst().allSatisfy(startsKey) ? max(escapeDelay, 1000) : nil
    }
  }

  package mutating func decode(_ bytes: some Sequence<UInt8>, at time: Instant = .now) -> [Event] {
    now = time
    for byte in bytes { step(byte) }
    return exchange(&events, with: [])
  }

  /// Resolves unfinished input into events, after `patience` has run out.
  package mutating func expire(at time: Instant = .now) -> [Event] {
    now = time
    switch state {
    case .sequence(let isLate): readAsKeys(isLate: isLate)
    case .paste:
      finishPaste(dropping: trailingInterrupt ?? 0)
      step(Self.interrupt)
    default: enter(.ground)
    }
    return exchange(&events, with: [])
  }

  /// The length of the Ctrl-C that a paste ends in, if it ends in one.
  private var trailingInterrupt: Int? {
    if pending.last == Self.interrupt { return 1 }
    guard let start = pending.suffix(EscapeSequence.longest).dropLast().lastIndex(of: Self.escape),
      pending.last == UInt8(ascii: "u"),
      EscapeSequence(tail: Array(pending[(start + 1)...])) == .finished(.key(.control("c")))
    else { return nil }
    return pending.count - start
  }

  private func startsKey(_ byte: UInt8?) -> Bool {
    byte == UInt8(ascii: "[") || byte == UInt8(ascii: "O")
  }

  private mutating func enter(_ next: State) {
    state = next
    pending = []
  }

  private mutating func step(_ byte: UInt8) {
    switch state {
    case .ground: begin(byte)
    case .sequence(let isLate): continueSequence(with: byte, isLate: isLate)
    case .paste:
      pending.append(byte)
      if byte == Self.pasteEnd.last, pending.suffix(Self.pasteEnd.count) == Self.pasteEnd[...] {
        finishPaste(dropping: Self.pasteEnd.count)
      }
    case .reply where byte == Self.escape: enter(.replyEnd)
    case .reply where byte == 0x07, .replyEnd where byte == UInt8(ascii: "\\"): enter(.ground)
    // A control byte ends the terminal's reply and is handled as a key, so that Ctrl-C always works.
    case .reply: if byte < 0x20 { begin(byte) }
    case .replyEnd:
      enter(.sequence(isLate: false))
      step(byte)
    }
  }

  private mutating func begin(_ byte: UInt8) {
    state = .ground
    if startsKey(byte), let latest, latest.event == .key(.escape), now < latest.time + Self.lateness {
      self.latest = nil
      state = .sequence(isLate: true)
      pending = [byte]
    } else if let scalar = characters.decode(byte) {
      if byte == Self.escape { return enter(.sequence(isLate: false)) }
      if let key = Key(typing: scalar) { report(.key(key)) }
    }
  }

  private mutating func continueSequence(with byte: UInt8, isLate: Bool) {
    pending.append(byte)
    let sequence: EscapeSequence =
      pending == backTab ? .finished(.key(.backTab)) : EscapeSequence(tail: pending)
    guard sequence != .unfinished else { return }
    guard sequence != .separateKeys else { return readAsKeys(isLate: isLate) }
    if isLate { report(.escapeWithdrawn) }
    switch sequence {
    case .pasteStart: enter(.paste)
    case .replyStart: enter(.reply)
    default: enter(.ground)
    }
    if case .finished(let event?) = sequence { report(event) }
    if sequence == .interrupted { begin(byte) }
  }

  /// Reports an Esc and the bytes after it as ordinary keys.
  private mutating func readAsKeys(isLate: Bool) {
    var bytes: ArraySlice<UInt8> = pending[...]
    enter(.ground)
    if !isLate {
      let alt: Key? = bytes.first.flatMap(Key.init(altWith:))
      report(.key(alt ?? .escape))
      if alt != nil { bytes.removeFirst() }
    }
    for byte in bytes { step(byte) }
  }

  private mutating func finishPaste(dropping count: Int) {
    let bytes: ArraySlice<UInt8> = pending.dropLast(count)
    enter(.ground)
    report(.paste(String(String.UnicodeScalarView(bytes.compactMap { characters.decode($0) }))))
  }

  private mutating func report(_ event: Event) {
    if case .click(let point) = event, let latest, case .click(let earlier) = latest.event,
      earlier.y == point.y, abs(earlier.x - point.x) <= 1, now < latest.time + Self.doubleClick
    {
      events.append(.repeatedClick(point))
    } else if events.last == .key(.escape), event == .key(.left) || event == .key(.right) {
      events[events.count - 1] = .key(event == .key(.left) ? .altLeft : .altRight)
    } else {
      events.append(event)
    }
    latest = (event, now)
  }
}
