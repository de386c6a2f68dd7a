import Glibc

/// Reads a whole file or pipe into memory.
///
/// It avoids `mmap`, which would crash the program if the file were rewritten while mapped.
enum FileReader {
  private static let chunkBytes: Int = 1 << 18

  static func read(_ path: String, limit: Int, progress: (Double) -> Void) throws(Fault) -> [UInt8] {
    // Duplicate standard input, because reopening it fails for a socket or another user's pipe.
    let descriptor: Int32 =
      path == "/dev/stdin" && lseek(STDIN_FILENO, 0, SEEK_CUR) < 0
      ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY)
    guard descriptor >= 0 else { throw systemFault(errno) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw systemFault(errno) }
    let size = Int(status.st_size)
    guard size <= limit else { throw .fileTooLarge(limit: limit) }

    var buffer: [UInt8] = []
    var chunk: [UInt8] = Array(repeating: 0, count: chunkBytes)
    buffer.reserveCapacity(size)
    while true {
      let result: Int = Glibc.read(descriptor, &chunk, chunkBytes)
      if result == 0 { return buffer }
      if result < 0, errno != EINTR { throw systemFault(errno) }
      buffer += chunk.prefix(max(result, 0))
      guard buffer.count <= limit else { throw .fileTooLarge(limit: limit) }
      // A pipe has no size, so report progress as a fraction of the size limit.
      progress(min(1, Double(buffer.count) / Double(size > 0 ? size : limit)))
    }
  }

  private static func systemFault(_ code: Int32) -> Fault {
    switch code {
    case ENOENT: .system("there is no such file")
    case EISDIR: .system("it is a folder")
    default: .system(String(cString: strerror(code)).lowercased())
    }
  }
}
