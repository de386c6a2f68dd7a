/// The result of parsing the bytes received so far after an Esc.
enum EscapeSequence: Equatable {
  case unfinished
  /// A complete sequence, whose event is nil if it is not one that the library handles.
  case finished(Event?)
  case pasteStart
  /// The start of the terminal's reply to an earlier program's query, which ends with BEL or `ESC \`.
  case replyStart
  /// The last byte cannot continue the sequence, and must be decoded on its own.
  case interrupted
  /// No terminal sends this, so Esc and the rest were pressed one after another.
  case separateKeys

  static let longest: Int = 64
  private static let keysByLetter: [Unicode.Scalar: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .backTab, "P": .f1,
  ]
  private static let keysByNumber: [Int: Key] = [
    1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end, 11: .f1,
  ]

  /// Parses the bytes after an Esc, given that every shorter prefix of them was `unfinished`.
  init(tail: [UInt8]) {
    let last = Unicode.Scalar(tail[tail.count - 1])
    let middle: ArraySlice<UInt8> = tail.dropFirst().dropLast()
    switch Unicode.Scalar(tail[0]) {
    case "[" where tail.count == 1, "O" where tail.count == 1: self = .unfinished
    case "[": self = Self.controlSequence(middle, last)
    case "O": self = Self.keypadSequence(middle, last)
    case "]" where last == ";" && tail.count > 2,
      "P" where "$+!|".unicodeScalars.contains(last) && tail.count > 2:
      self = .replyStart
    case "]", "P":
      self =
        tail.count == 1 || tail.count < 6 && (last == ">" || ("0"..."9").contains(last))
        ? .unfinished : .separateKeys
    default: self = .separateKeys
    }
  }

  private static func controlSequence(_ middle: ArraySlice<UInt8>, _ last: Unicode.Scalar) -> EscapeSequence {
    if last < " " { return middle.isEmpty ? .separateKeys : .interrupted }
    switch (middle.first.map(Unicode.Scalar.init), last) {
    // The Linux console's function keys.
    case ("[", _):
      guard ("A"..."E").contains(last) else { return .separateKeys }
      return .finished(last == "A" ? .key(.f1) : nil)
    // A mouse report in the X10 form: three bytes, each 32 more than its number.
    case ("M", _):
      guard middle.count == 3 else { return .unfinished }
      return .finished(mouseEvent((middle.dropFirst() + [UInt8(last.value)]).map { Int($0) - 32 }))
    case (nil, "["), (nil, "M"), (nil, "0"..."9"), (nil, "<"), (nil, "?"), (nil, ">"): return .unfinished
    case (nil, "A"..."Z"), (nil, "a"..."d"): return .finished(keysByLetter[last].map(Event.key))
    case (nil, _): return .separateKeys
    // rxvt ends its shifted keys with a dollar.
    case (("0"..."9")?, "$"): return .finished(nil)
    case (_, " "..."?"): return middle.count < longest ? .unfinished : .finished(nil)
    case ("<", "M"): return .finished(mouseEvent(numbers(in: middle.dropFirst())))
    case (_, "@"..."~"): return keySequence(middle, last)
    default: return .interrupted
    }
  }

  private static func keypadSequence(_ middle: ArraySlice<UInt8>, _ last: Unicode.Scalar) -> EscapeSequence {
    switch last {
    case "0"..."9", ";": middle.count < longest ? .unfinished : .finished(nil)
    case "@"..."~" where !middle.isEmpty: .finished(nil)
    case "M": .finished(.key(.enter))
    // rxvt's arrows with Ctrl.
    case "c": .finished(.key(.controlRight))
    case "d": .finished(.key(.controlLeft))
    // The digits and signs of a keypad that was left in application mode.
    case "j"..."y": .finished(.key(.character(Character(Unicode.Scalar(UInt8(last.value) - 0x40)))))
    case "A"..."Z", "a", "b": .finished(keysByLetter[last].map(Event.key))
    default: middle.isEmpty ? .separateKeys : .interrupted
    }
  }

  private static func keySequence(_ middle: ArraySlice<UInt8>, _ last: Unicode.Scalar) -> EscapeSequence {
    let numbers: [Int] = numbers(in: middle)
    guard let number = numbers.first, numbers.count <= 2 else { return .finished(nil) }
    let modifiers = Modifiers(parameter: numbers.dropFirst().first)
    switch (number, modifiers, last) {
    case (200, [], "~"): return .pasteStart
    case (_, _, "u"):
      return .finished(
        KittyKey(codes: middle.prefix { $0 != UInt8(ascii: ";") }, modifiers: modifiers)?.event)
    // Treat Alt with an arrow like Ctrl, because systems differ on which of them moves by word.
    case (1, .control, "C"), (1, .alt, "C"): return .finished(.key(.controlRight))
    case (1, .control, "D"), (1, .alt, "D"): return .finished(.key(.controlLeft))
    case (_, [], "~"): return .finished(keysByNumber[number].map(Event.key))
    case (1, [], _): return .finished(keysByLetter[last].map(Event.key))
    default: return .finished(nil)
    }
  }

  private static func numbers(in bytes: ArraySlice<UInt8>) -> [Int] {
    bytes.split(separator: UInt8(ascii: ";")).map {
      UInt16(String(decoding: $0, as: UTF8.self)).map(Int.init) ?? -1
    }
  }

  private static func mouseEvent(_ numbers: [Int]) -> Event? {
    guard numbers.count == 3 else { return nil }
    let point = Point(x: numbers[1] - 1, y: numbers[2] - 1)
    switch numbers[0] {
    case 0: return .click(point)
    case 64: return .wheel(-1, at: point)
    case 65: return .wheel(1, at: point)
    default: return nil
    }
  }
}
