// Choosing among the columns that a header alone does not decide.
extension Layout {
  /// Puts a price with tax first, and drops one such as `Price (Trade)`, which is for some customers only.
  mutating func settle(prices role: Role, headers: [String]) {
    guard self[role].count > 1 else { return }
    let taxed: [Int] = self[role].filter {
      Vocabulary.header(headers[$0], mentions: .taxed) && keys[$0] == keys[self[role][0]]
    }
    let plain = Set(self[role].filter { !headers[$0].contains("(") }.map { keys[$0] })
    self[role] =
      taxed
      + self[role].filter { column in
        let isForSome: Bool = headers[column].contains("(") && Currency.inHeader(headers[column]) == nil
        return !taxed.contains(column) && !(isForSome && plain.contains(keys[column]))
      }
  }

  /// Refines the roles from the first rows, since a header such as "Type" can mean several things.
  mutating func settle(on rows: [[Cell]]) {
    func all(in column: Int, _ test: (Cell) -> Bool) -> Bool {
      let cells: [Cell] = rows.compactMap { $0[column: column] }
      return !cells.isEmpty && cells.allSatisfy(test)
    }
    if named[.kind] == nil {
      self[.kind] = self[.kind].filter { column in
        all(in: column) { RowKind($0.word) != nil }
          && rows.contains { $0[column: column].flatMap { RowKind($0.word) } == .product }
      }
    }
    lacksParents =
      ![.parent, .kind, .handle].contains(where: has)
      && rows.joined().contains { $0.raw.elementsEqual("variation".utf8) }
    let kinds: [Int] = self[.kind]
    self[.title].removeAll(where: kinds.contains)
    // A supplier's list has its names under Description, and they are short.
    if !has(.title), let column = self[.description].first, all(in: column, \.couldBeName) {
      self[.title] = [self[.description].removeFirst()]
    }
    if named[.category] == nil {
      // "Type" may be a product type (variation, download) and not a category.
      self[.category] = self[.category].filter { column in
        guard keys[column] == "type" || keys[column] == "producttype" else { return true }
        let isType: Bool = all(in: column) { Vocabulary[.productType].contains($0.word) }
        return !(has(.kind) || isType || has(.parent) && keys[column] == "type")
      }
    }
    if !traits.contains(.semicolonLists),
      rows.contains(where: { cell(.category, in: $0)?.isSlashPath == true })
    {
      traits.insert(.slashPaths)
    }
    if named[.stock] == nil { settleStock(on: rows) }
    if named[.code] == nil, system.name == nil {
      self[.code] = unknownColumns.prefix(Self.mostColumns).filter { all(in: $0, \.couldBeCode) }
    }
  }

  /// Keeps the stock columns that hold counts, since "Quantity" may also be `500 g`.
  private mutating func settleStock(on rows: [[Cell]]) {
    func holdsCounts(_ column: Int) -> Bool {
      let cells: [Cell] = rows.compactMap { $0[column: column] }
      return cells.count { $0.raw.contains(where: \.isDigit) && $0.raw.contains(where: \.isLetter) } * 5
        <= cells.count
    }
    // In a list that is kept by hand, "In stock" may be a count, and "Stock (shop)" one of several.
    let counted: [Int] = self[.inStock].filter { column in
      system.name == nil && rows.contains { $0[column: column].flatMap { Double($0.string) } ?? 0 > 1 }
    }
    self[.inStock].removeAll(where: counted.contains)
    self[.stock] = counted + self[.stock]
    let alike: [Int] = self[.stock].filter { system.name == nil && keys[$0] == keys[self[.stock][0]] }
    hasOutlets = !has(.stock) || alike.count > 1
    let unknown: [Int] = unknownColumns
    let lastKnown: Int = Set(keys.indices).subtracting(unknown).max() ?? 0
    let outlets: [Int] = unknown.filter { column in
      traits.contains(.outletsLast) && column > lastKnown
        || Vocabulary[.outletStock].contains(where: keys[column].hasPrefix) && !keys[column].hasSuffix("id")
    }
    self[.stock] = (alike.count > 1 ? alike : hasOutlets ? outlets : self[.stock]).prefix(Self.mostColumns)
      .filter(holdsCounts)
  }
}

extension Cell {
  var looksLikeJSON: Bool { raw.first == ASCII.openBracket || raw.first == ASCII.openBrace }

  fileprivate var couldBeName: Bool {
    raw.count <= 120 && !raw.contains { $0.isLineEnd || $0 == UInt8(ascii: "<") }
  }

  /// Whether the cell is one word of letters and digits, such as `Z10-M`.
  fileprivate var couldBeCode: Bool {
    raw.count <= 32 && raw.contains(where: \.isDigit) && raw.contains(where: \.isLetter)
      && raw.allSatisfy { $0.isLetter || $0.isDigit || "-_./".utf8.contains($0) }
  }

  /// Whether the cell proves that its file separates category levels with slashes.
  ///
  /// A name such as `Audio/Video` is not enough.
  fileprivate var isSlashPath: Bool {
    guard raw.contains(UInt8(ascii: "/")), !looksLikeJSON else { return false }
    let text: String = string.plainLine
    return text.hasPrefix("Default Category/") || text.contains("\\/")
      || text.contains(";") && !text.contains("; ")
  }
}
