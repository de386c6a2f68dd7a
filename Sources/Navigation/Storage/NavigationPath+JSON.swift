import JSONScanning

extension NavigationPath {
  /// Reads SwiftUI's format, and checks that each value is JSON, to reject unrelated arrays of strings.
  init(json data: Data) throws(FormatError) {
    guard data.count <= SavedWindow.maximumBytes else { throw .tooLarge }
    var items: [String] = []
    var fault: FormatError?
    do throws(FormatError) {
      try JSONScanner.read(data) { (scanner) throws(JSONScanner.Stop) in
        if scanner.peek() != UInt8(ascii: "[") { fault = .notAnArray }
        try scanner.array { (scanner) throws(JSONScanner.Stop) in
          guard items.count < 2 * SavedWindow.maximumEntries else { throw .tooLarge }
          guard let item = try scanner.text() else {
            fault = fault ?? .notText(item: items.count)
            return
          }
          if !items.count.isMultiple(of: 2), !JSONScanner.isValid(item) {
            fault = fault ?? .valueNotJSON(item: items.count)
          }
          items.append(item)
        }
      }
    } catch { fault = fault ?? error }
    if let fault { throw fault }
    try self.init(items: items)
  }
}
