import Glibc

/// Writes bytes while exiting, and returns false if the terminal accepts nothing for half a second.
///
/// It makes only async-signal-safe calls.
@discardableResult
func writeUnlessStalled(_ bytes: UnsafeRawPointer?, count: Int, to file: Int32) -> Bool {
  guard let bytes else { return true }
  // Restore the flags afterwards, because the shell shares them.
  let flags: Int32 = fcntl(file, F_GETFL)
  _ = fcntl(file, F_SETFL, flags | O_NONBLOCK)
  defer { _ = fcntl(file, F_SETFL, flags) }
  var done: Int = 0
  var waits: Int = 0
  while done < count, waits < 50 {
    let written: Int = write(file, bytes + done, count - done)
    guard written > 0 || errno == EAGAIN || errno == EINTR else { return false }
    if written > 0 {
      done += written
      waits = 0
    } else {
      waits += 1
      poll(nil, 0, 10)
    }
  }
  return done == count
}
