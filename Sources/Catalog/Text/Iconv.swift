import Glibc

/// Converts text to UTF-8 with the C library, as far as it is valid in its encoding.
///
/// Returns nil for an encoding that is not known.
func convertToUTF8(_ source: Bytes, from encoding: String) -> (text: [UInt8], isWhole: Bool)? {
  // To iconv, an empty name means the locale's encoding.
  guard !encoding.isEmpty, let converter = iconv_open("UTF-8", encoding), Int(bitPattern: converter) != -1
  else {
    return nil
  }
  defer { iconv_close(converter) }
  var input = UnsafeMutableRawPointer(mutating: source.baseAddress)?.assumingMemoryBound(to: CChar.self)
  var unread: Int = source.count
  // One byte becomes three at most in any encoding in use, and room that is not written costs no memory.
  let text = [UInt8](unsafeUninitializedCapacity: 4 * source.count + 8) { buffer, count in
    var output = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: CChar.self)
    var room: Int = buffer.count
    iconv(converter, &input, &unread, &output, &room)
    // Some encodings hold back the last letter, in case a combining accent follows.
    iconv(converter, nil, nil, &output, &room)
    count = buffer.count - room
  }
  return (text, unread == 0)
}
