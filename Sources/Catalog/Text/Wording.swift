extension String {
  /// Text from a file, quoted and cut to a length that suits a message.
  var excerpt: String {
    let shown = String(unicodeScalars.prefix(60))
    return "\"\(shown.singleLine)\(shown.utf8.count < utf8.count ? "…" : "")\""
  }

  /// This text with a space for each run of line ends and tabs.
  var singleLine: String {
    let isBreak: (UInt8) -> Bool = { $0.isLineEnd || $0 == ASCII.tab }
    guard utf8.contains(where: isBreak) else { return self }
    return utf8.split(whereSeparator: isBreak).map { String(decoding: $0, as: UTF8.self) }.joined(
      separator: " ")
  }

  /// This name on one line, with references such as `&quot;` decoded.
  var plainLine: String { HTMLEntities.decode(self).singleLine }

  /// This text with each escaped comma (`\,`) replaced by a plain comma.
  var withPlainCommas: String {
    guard utf8.contains(ASCII.backslash) else { return self }
    return split(separator: "\\,", omittingEmptySubsequences: false).joined(separator: ",")
  }

  /// This text with a newline for each line end of any kind.
  var withUnixLineEnds: String {
    guard utf8.contains(ASCII.carriageReturn) else { return self }
    return String(map { $0 == "\r\n" || $0 == "\r" ? "\n" : $0 })
  }
}

extension StringProtocol {
  var trimmed: String {
    Array(utf8).withUnsafeBufferPointer { $0.trimmed.string }
  }

  /// The whitespace-separated words of this text.
  var words: [String] {
    utf8.split(whereSeparator: \.isBlank).map { String(decoding: $0, as: UTF8.self) }
  }
}
