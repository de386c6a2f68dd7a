import Glibc

extension Date {
  /// The date in the user's time zone, written with a short `strftime` format.
  package func localTime(_ format: String) -> String {
    var seconds = time_t(timeIntervalSince1970)
    var parts = tm()
    localtime_r(&seconds, &parts)
    var text: [UInt8] = Array(repeating: 0, count: 64)
    let length: Int = strftime(&text, text.count, format, &parts)
    return String(decoding: text.prefix(length), as: UTF8.self)
  }
}
