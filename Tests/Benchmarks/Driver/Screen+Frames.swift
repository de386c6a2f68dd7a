// What the right output looks like. Each test takes in the last line to change, since frames are drawn downwards.
extension Screen {
  static let productLines: Range<Int> = 3..<height - 2

  var isRoot: Bool { shows("▸ Products", on: 2) && hasHints }

  /// Whether the product list of crumbs or of the C baseline is at this product, counting from 0.
  func isList(at index: Int, of catalog: Catalog) -> Bool {
    shows(" \(index + 1)/\(catalog.count) ", on: Self.height - 2)
      && shows(
        "▸ \(catalog.products[index].title.opening)", on: Self.productLines.prefix(index + 1).upperBound - 1)
      && shows("o order", on: Self.height - 1) && !shows("s similar", on: Self.height - 1) && hasHints
  }

  func isDetail(of product: Product) -> Bool {
    shows("Products › \(product.title.opening)", on: 0) && shows(product.title.opening, on: 2)
      && shows("s similar", on: Self.height - 1) && hasHints
  }

  var isStackPanel: Bool { shows("Stack", on: 1) && shows("esc close", on: Self.height - 1) && hasHints }

  /// Whether a tab is the current one, and its screen has come as far as this hint.
  func isTab(_ number: Int, hinting hint: String) -> Bool {
    shows("[\(number) ", on: 0) && shows(hint, on: Self.height - 1) && hasHints
  }

  func isNumber(depth: Int) -> Bool {
    shows(" \(depth) \(depth == 1 ? "screen" : "screens") deep.", on: 6) && hasHints
  }

  func isSearch(for query: String, showing answer: Answer, of total: Int) -> Bool {
    shows("/ \(query)", on: 2) && shows(" \(answer.count) of \(total) ", on: 2)
      && shows("▸ \(answer.best.opening)", on: 4) && hasHints
  }

  /// Whether fzf, in its reverse layout, has this result.
  func isFinder(for query: String, showing answer: Answer, of total: Int) -> Bool {
    shows("> \(query)", on: 0) && shows(" \(answer.count)/\(total) ", on: 1)
      && shows(answer.best.opening, on: 2)
  }

  private var hasHints: Bool { shows(" quit", on: Self.height - 1) }
}

extension String {
  /// As much of a title as every program shows before it cuts the rest.
  fileprivate var opening: String {
    String(decoding: utf8.prefix(32), as: UTF8.self).filter { $0 != "\u{FFFD}" }
  }
}
