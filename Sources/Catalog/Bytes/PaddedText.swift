/// Text that stays at one address, so that cells can point into it.
///
/// Newlines follow it, which stop every scanner and let one load a whole word at the last byte.
final class PaddedText: @unchecked Sendable {
  private static let padding: Int = 64

  let base: UnsafePointer<UInt8>
  let count: Int

  init(_ text: Bytes) {
    let storage: UnsafeMutablePointer<UInt8> = .allocate(capacity: text.count + Self.padding)
    _ = UnsafeMutableBufferPointer(start: storage, count: text.count).initialize(fromContentsOf: text)
    (storage + text.count).initialize(repeating: ASCII.newline, count: Self.padding)
    base = UnsafePointer(storage)
    count = text.count
  }

  deinit { base.deallocate() }

  var bytes: Bytes { Bytes(start: base, count: count) }

  func line(at offset: Int) -> Int { bytes.line(at: offset) }
}
