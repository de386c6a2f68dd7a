import Glibc

/// A growable byte buffer with padding at its end, so that scanners can load whole words past the last byte.
///
/// A buffer is filled by one thread and only read from then on.
final class ByteBuffer: @unchecked Sendable {
  private static let padding: Int = 64

  private var storage: UnsafeMutablePointer<UInt8>
  private var capacity: Int
  private(set) var count: Int = 0

  var base: UnsafePointer<UInt8> { UnsafePointer(storage) }
  var bytes: Bytes { Bytes(start: storage, count: count) }

  /// Unused capacity takes no physical memory until it is written to.
  init(capacity: Int = 0) {
    self.capacity = capacity
    storage = Self.resized(nil, to: capacity)
    pad()
  }

  convenience init(copying bytes: Bytes) {
    self.init(capacity: bytes.count)
    append(bytes)
  }

  deinit { free(storage) }

  /// Lets `write` append at most `limit` bytes, and advances `count` by the number that it returns.
  @inline(__always)
  func append(upTo limit: Int, _ write: (UnsafeMutablePointer<UInt8>) -> Int) {
    if count + limit > capacity { grow(to: max(count + limit, capacity * 2)) }
    count += write(storage + count)
    pad()
  }

  func append(_ bytes: Bytes) {
    append(upTo: bytes.count) {
      UnsafeMutableBufferPointer(start: $0, count: bytes.count).update(fromContentsOf: bytes)
    }
  }

  func truncate(to newCount: Int) {
    count = min(count, newCount)
    pad()
  }

  /// Returns the 1-based line number of `offset`, for LF, CRLF or CR line endings.
  func line(at offset: Int) -> Int {
    let base: UnsafePointer<UInt8> = base
    var line: Int = 1
    for index: Int in 0..<min(offset, count) where base[index].isLineEnd {
      if base[index] == ASCII.newline || base[index + 1] != ASCII.newline { line += 1 }
    }
    return line
  }

  /// Fills the padding with newlines, which act as sentinels that stop every scanner.
  private func pad() {
    memset(storage + count, Int32(ASCII.newline), Self.padding)
  }

  private func grow(to newCapacity: Int) {
    storage = Self.resized(storage, to: newCapacity)
    capacity = newCapacity
  }

  /// Uses `realloc`, which moves a large block's pages instead of holding two copies of it.
  private static func resized(_ old: UnsafeMutableRawPointer?, to capacity: Int)
    -> UnsafeMutablePointer<UInt8>
  {
    guard let block = realloc(old, capacity + padding) else { fatalError("Out of memory") }
    if capacity >= 4 << 20 {
      // Ask for huge pages. With ordinary ones, page faults are over half the cost of reading a file.
      let intoPage: Int = Int(bitPattern: block) % Int(getpagesize())
      madvise(block - intoPage, intoPage + capacity + padding, MADV_HUGEPAGE)
    }
    return block.bindMemory(to: UInt8.self, capacity: capacity + padding)
  }
}
