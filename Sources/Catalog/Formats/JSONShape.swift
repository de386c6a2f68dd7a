/// Where the products are in a JSON file.
struct JSONShape {
  /// The offset of the first product.
  let start: Int
  /// The number of containers around each product, which is zero for JSON Lines.
  let depth: Int

  /// Returns nil when the text is not JSON.
  static func detect(in text: PaddedText, from start: Int, options: ReadOptions) throws(Fault) -> JSONShape? {
    var scanner = JSONScanner(text, at: start, limits: options.limits)
    scanner.skipRemarks()
    if scanner.take("[") {
      // A letter after the bracket means a CSV header such as "[Name]", not a JSON array.
      return scanner.peek()?.isLetter == true ? nil : JSONShape(start: scanner.offset, depth: 1)
    }
    guard scanner.peek() == ASCII.openBrace else { return nil }
    let lines = JSONShape(start: scanner.offset, depth: 0)
    var search = ListSearch()
    do {
      try search.visitObject(&scanner, depth: 0)
    } catch {
      guard case .expected = error, secondLineIsAnObject(text.bytes[lines.start...]) else {
        throw scanner.fault(error, in: text, limits: options.limits)
      }
      return lines
    }
    scanner.skipRemarks()
    guard scanner.peek() == nil, let list: JSONShape = search.best else { return lines }
    // A lone object may be a one-line JSON Lines file whose product holds an array, such as its reviews.
    let layout = Layout(headers: search.outerKeys, named: options.columns)
    let isProduct: Bool =
      layout.has(.title) && [.price, .brand, .category, .variants].contains(where: layout.has)
    return isProduct && search.score.preference == 0 ? lines : list
  }

  /// Whether the second line starts an object, which suggests JSON Lines with a broken first line.
  private static func secondLineIsAnObject(_ text: Slice<Bytes>) -> Bool {
    let first: Slice<Bytes> = text.prefix { !$0.isLineEnd }
    return first.last != ASCII.openBracket
      && text[first.endIndex...].first { !$0.isLineEnd } == ASCII.openBrace
  }

  /// Looks through an object, and the objects in it, for the likeliest array of products.
  private struct ListSearch {
    var best: JSONShape?
    var score: (preference: Int, size: Int) = (0, 0)
    var outerKeys: [String] = []

    mutating func visitObject(_ scanner: inout JSONScanner, depth: Int) throws(JSONScanner.Stop) {
      try scanner.members { (scanner: inout JSONScanner, key: JSONString) throws(JSONScanner.Stop) in
        if depth == 0, outerKeys.count < 1000 { outerKeys.append(Cell(key).string) }
        let first: UInt8? = scanner.peek()
        if first == ASCII.openBrace { return try visitObject(&scanner, depth: depth + 1) }
        let start: Int = scanner.offset + 1
        let value: Cell = try scanner.value()
        guard first == ASCII.openBracket else { return }
        let listKeys: [String] = Vocabulary[.productList]
        let preference: Int =
          listKeys.firstIndex(of: Cell(key).string.lowercased()).map { listKeys.count - $0 } ?? 0
        guard value.form == .structure || preference == listKeys.count else { return }
        if (preference, value.raw.count) > score {
          best = JSONShape(start: start, depth: depth + 2)
          score = (preference, value.raw.count)
        }
      }
    }
  }
}
