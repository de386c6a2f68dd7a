import Glibc

/// Buffered standard output for subcommands.
struct Console {
  /// Thrown when the reader has closed the pipe, as `head` does, which is not treated as a failure.
  struct Closed: Error {}

  private var pending: String = ""

  static func complain(_ message: String) {
    _ = write("crumbs: \(message.harmless)\n", to: STDERR_FILENO)
  }

  /// Writes all of a text, and returns the error number if that fails.
  static func write(_ text: String, to file: Int32) -> Int32? {
    var rest: ArraySlice<UInt8> = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count: Int = rest.withUnsafeBytes { Glibc.write(file, $0.baseAddress, $0.count) }
      guard count >= 0 || errno == EINTR else { return errno }
      rest = rest.dropFirst(max(count, 0))
    }
    return nil
  }

  mutating func print(_ line: String) throws {
    pending += line + "\n"
    if pending.utf8.count > 1 << 16 { try flush() }
  }

  mutating func flush() throws {
    guard let code = Self.write(exchange(&pending, with: ""), to: STDOUT_FILENO) else { return }
    throw code == EPIPE ? Closed() : Failure("cannot write the output: \(systemMessage(code))")
  }
}

func systemMessage(_ code: Int32 = errno) -> String {
  String(cString: strerror(code)).lowercased()
}

extension String {
  /// The text on one line, with control characters replaced so that it is safe to print to a terminal.
  var harmless: String {
    replacingScalars(where: \.isControl) { $0.properties.isWhitespace ? " " : "\u{FFFD}" }
  }

  /// This JSON with control characters written as `\u` escapes, so that it is safe to print to a terminal.
  var withControlsEscaped: String {
    replacingScalars(where: \.isControl) { "\\u" + String(0x10000 + $0.value, radix: 16).dropFirst() }
  }

  var jsonLiteral: String {
    "\"" + replacingScalars(where: { $0 == "\"" || $0 == "\\" }, with: { "\\\($0)" }).withControlsEscaped
      + "\""
  }

  private func replacingScalars(
    where matches: (Unicode.Scalar) -> Bool, with replacement: (Unicode.Scalar) -> String
  ) -> String {
    guard unicodeScalars.contains(where: matches) else { return self }
    return unicodeScalars.reduce(into: "") { $0 += matches($1) ? replacement($1) : String($1) }
  }
}

extension Unicode.Scalar {
  /// Whether this is a C0 or C1 control, a line or paragraph separator, or a bidirectional control.
  fileprivate var isControl: Bool {
    switch value {
    case ..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069: true
    default: false
    }
  }
}
