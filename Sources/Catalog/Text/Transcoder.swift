import Glibc

/// Converts a named encoding to UTF-8 through iconv.
final class Transcoder {
  private let converter: iconv_t

  /// Returns nil for an encoding that iconv does not have.
  init?(from encoding: String) {
    // To iconv, an empty name means the locale's encoding.
    guard !encoding.isEmpty, let opened = iconv_open("UTF-8", encoding), Int(bitPattern: opened) != -1 else {
      return nil
    }
    converter = opened
  }

  deinit { iconv_close(converter) }

  /// Converts up to the first invalid byte, and returns the bytes from there on.
  func append(_ source: Bytes, to result: ByteBuffer) -> Bytes {
    let room: Int = 1 << 16
    var input = UnsafeMutableRawPointer(mutating: source.baseAddress)?.assumingMemoryBound(to: CChar.self)
    var unread: Int = source.count
    var isValid: Bool = true
    while unread > 0, isValid {
      result.append(upTo: room) { destination in
        var output: UnsafeMutablePointer<CChar>? =
          UnsafeMutableRawPointer(destination).assumingMemoryBound(to: CChar.self)
        var unused: Int = room
        isValid = iconv(converter, &input, &unread, &output, &unused) >= 0 || errno == E2BIG
        // Flush iconv: some encodings buffer the last letter in case a combining accent follows.
        if unread == 0 { iconv(converter, nil, nil, &output, &unused) }
        return room - unused
      }
    }
    return source.extracting((source.count - unread)...)
  }

  /// Converts everything, with a replacement character for each invalid byte.
  func appendReplacing(_ source: Bytes, to result: ByteBuffer) {
    var rest: Bytes = append(source, to: result)
    while !rest.isEmpty {
      Array("\u{FFFD}".utf8).withUnsafeBufferPointer(result.append)
      rest = append(rest.extracting(1...), to: result)
    }
  }
}
