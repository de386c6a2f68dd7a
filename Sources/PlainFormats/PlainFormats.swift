// Foundation's formats would do these, but they bring 40 MB of locale data into a binary that carries its runtime.
import FoundationEssentials
import Glibc

extension Int {
  /// A count with commas between its thousands.
  public var grouped: String {
    self < 1000 ? String(self) : (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
  }
}

extension Date {
  /// The date in the user's time zone, written with a short `strftime` format.
  public func localTime(_ format: String) -> String {
    var seconds = time_t(timeIntervalSince1970)
    var parts = tm()
    localtime_r(&seconds, &parts)
    var text: [UInt8] = Array(repeating: 0, count: 64)
    let length: Int = strftime(&text, text.count, format, &parts)
    return String(decoding: text.prefix(length), as: UTF8.self)
  }
}
