/// A command line up to the cursor, split into words as a shell would split it.
struct TypedLine {
  /// The finished words, after the program's name.
  let words: [String]
  /// The word under the cursor, whose quote may still be open.
  let current: String
  /// Whether that word is the target of a `<` or `>` redirection.
  private(set) var isRedirecting: Bool = false
  private let quote: Character?

  init(_ line: String) {
    var words: [String] = []
    var word: String?
    var quote: Character?
    var rest: Substring = line[...]
    while let character = rest.popFirst() {
      switch (character, quote) {
      case (" ", nil), ("\t", nil), ("\n", nil):
        if let finished = word.take(), !exchange(&isRedirecting, with: false) { words.append(finished) }
      case ("<", nil), (">", nil):
        // A number just before the operator is a file descriptor, not an argument.
        if let finished = word.take(), Int(finished) == nil { words.append(finished) }
        isRedirecting = true
      case ("'", nil), ("\"", nil):
        word = word ?? ""
        quote = character
      case (quote, _): quote = nil
      case ("\\", nil), ("\\", "\""): word = (word.take() ?? "") + (rest.popFirst().map(String.init) ?? "")
      default: word = (word.take() ?? "") + String(character)
      }
    }
    self.words = Array(words.dropFirst())
    current = word ?? ""
    self.quote = quote
  }

  /// Escapes text so that bash takes it literally at the end of this line, inside any open quote.
  func quoting(_ text: some StringProtocol) -> String {
    text.unicodeScalars.map { scalar in
      let isPlain: Bool =
        !scalar.isASCII || scalar.properties.isAlphabetic
        || "0123456789-_./:=%+,".unicodeScalars.contains(scalar)
      return switch (quote, scalar) {
      case ("'", "'"): #"'\''"#
      case ("\"", "!"): #""\!""#
      case ("\"", "\""), ("\"", "$"), ("\"", "`"), ("\"", "\\"): "\\\(scalar)"
      case (nil, _) where !isPlain: "\\\(scalar)"
      default: String(scalar)
      }
    }.joined()
  }
}
