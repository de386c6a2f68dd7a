/// Turns HTML into text with a line for each paragraph.
struct HTMLText {
  private static let blocks: Set<String> = Set(
    "p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table tr blockquote section article header footer pre"
      .words)
  private static let hidden: Set<String> = ["script", "style", "head"]
  private static let inline: Set<String> = Set(
    "a b i u em strong span font img sub sup small td th meta iframe code html body".words)

  private let source: [UInt8]
  private var index: Int = 0
  private var output: [UInt8] = []
  private var hiddenUntil: String?
  private var sawKnownTag: Bool = false
  private var sawBlock: Bool = false
  /// The offsets in `output` of the source's newlines, which become spaces if the text has block tags.
  private var softBreaks: [Int] = []

  /// Converts HTML to plain text, but keeps the angle brackets and line ends of text with no known tag.
  static func plain(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "<")) else { return HTMLEntities.decode(text) }
    var converter = HTMLText(source: Array(text.utf8))
    converter.stripTags()
    guard converter.sawKnownTag else { return HTMLEntities.decode(text) }
    if converter.sawBlock {
      for offset: Int in converter.softBreaks { converter.output[offset] = ASCII.space }
    }
    let lines: [String] = converter.output.split(separator: ASCII.newline).map { line in
      HTMLEntities.decode(String(decoding: line, as: UTF8.self)).words.joined(separator: " ").trimmed
    }
    return lines.filter { !$0.isEmpty && $0 != "•" }.joined(separator: "\n")
  }

  private init(source: [UInt8]) {
    self.source = source
  }

  private mutating func stripTags() {
    let lastTagEnd: Int = source.lastIndex(of: UInt8(ascii: ">")) ?? 0
    while index < source.count {
      let byte: UInt8 = source[index]
      index += 1
      if byte == UInt8(ascii: "<"), index < lastTagEnd,
        source[index].isLetter || "/!?".utf8.contains(source[index])
      {
        readTag()
      } else if hiddenUntil == nil {
        if byte == ASCII.newline { softBreaks.append(output.count) }
        output.append(byte)
      }
    }
  }

  private mutating func readTag() {
    if source[index...].starts(with: "!--".utf8) { return skipComment() }
    let isClosing: Bool = source[index] == UInt8(ascii: "/")
    let letters: ArraySlice<UInt8> = source[(index + (isClosing ? 1 : 0))...].prefix {
      $0.isLetter || $0.isDigit
    }
    let name = String(decoding: letters, as: UTF8.self).lowercased()
    if let awaited: String = hiddenUntil {
      guard isClosing, name == awaited else { return }
      hiddenUntil = nil
    }
    skipAttributes()
    let isBlock: Bool = Self.blocks.contains(name)
    sawBlock = sawBlock || isBlock
    sawKnownTag = sawKnownTag || isBlock || isClosing || Self.inline.contains(name)
    if Self.hidden.contains(name), !isClosing { hiddenUntil = name }
    // The text of a list item stays beside its bullet, even inside a paragraph of its own.
    if isBlock, name == "li" || !endsWithBullet { output.append(ASCII.newline) }
    if name == "li", !isClosing { output += "• ".utf8 }
    if name == "td" || name == "th" { output.append(ASCII.space) }
  }

  private var endsWithBullet: Bool {
    output.suffix(64).reversed().drop(while: \.isBlank).starts(with: "•".utf8.reversed())
  }

  /// Moves past the `>` that ends a tag, ignoring any inside quoted attribute values.
  private mutating func skipAttributes() {
    while index < source.count {
      let byte: UInt8 = source[index]
      index += 1
      if byte == UInt8(ascii: ">") { return }
      guard byte == ASCII.quote || byte == UInt8(ascii: "'"), source[index - 2] == UInt8(ascii: "=") else {
        continue
      }
      if let closing: Int = source[index...].firstIndex(of: byte) { index = closing + 1 }
    }
  }

  private mutating func skipComment() {
    sawKnownTag = true
    while index < source.count, !source[index...].starts(with: "-->".utf8) { index += 1 }
    index += 3
  }
}
