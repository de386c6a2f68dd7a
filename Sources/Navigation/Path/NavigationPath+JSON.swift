extension NavigationPath {
  /// Reads SwiftUI's format, and checks that each value is JSON, to reject unrelated arrays of strings.
  init(json data: Data) throws(FormatError) {
    /// Decodes from any JSON, and is nil unless that is a string.
    struct Item: Decodable {
      let text: String?

      init(from decoder: any Decoder) { text = try? String(from: decoder) }
    }
    guard data.count <= FormatError.mostBytes else { throw .tooLarge }
    let decoder = JSONDecoder()
    guard let list = try? decoder.decode([Item].self, from: data) else {
      throw (try? decoder.decode(Item.self, from: data)) == nil ? .notJSON : .notAnArray
    }
    guard list.count <= 2 * Self.deepest else { throw .tooDeep }
    for (index, item) in list.enumerated() {
      guard let text = item.text else { throw .notText(item: index) }
      guard index.isMultiple(of: 2) || (try? decoder.decode(Item.self, from: Data(text.utf8))) != nil else {
        throw .valueNotJSON(item: index)
      }
    }
    try self.init(items: list.compactMap(\.text))
  }
}
