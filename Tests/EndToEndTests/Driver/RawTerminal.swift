import Foundation
import TestSupport
import Testing

/// A program on a bare pseudo-terminal, for tests of the bytes themselves.
final class RawTerminal {
  let child: Child
  private var master: Int32 = -1
  private var received: [UInt8] = []

  init(_ command: String, in home: Home) throws {
    var slave: Int32 = -1
    var size = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
    try #require(openpty(&master, &slave, nil, nil, &size) == 0)
    _ = fcntl(master, F_SETFD, FD_CLOEXEC)
    _ = fcntl(master, F_SETFL, O_NONBLOCK)
    defer { Glibc.close(slave) }
    // Inherited and not opened, so that it is no controlling terminal and closing it sends no SIGHUP.
    child = try home.start("exec bash -c 'exec env \"$@\" <&\(slave) >&\(slave) 2>&1' - \(command)")
  }

  deinit { close() }

  /// Everything that the program has written so far.
  var output: String {
    var chunk = [UInt8](repeating: 0, count: 65_536)
    while case let count = read(master, &chunk, chunk.count), count > 0 { received += chunk[..<count] }
    return String(decoding: received, as: UTF8.self)
  }

  func send(_ text: String) {
    #expect(write(master, text, text.utf8.count) == text.utf8.count)
  }

  func wait(for text: String, sourceLocation: SourceLocation = #_sourceLocation) async throws {
    try #require(
      await eventually { output.contains(text) }, "\(output.debugDescription)", sourceLocation: sourceLocation
    )
  }

  func close() {
    Glibc.close(exchange(&master, with: -1))
  }
}
