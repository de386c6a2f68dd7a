/// Maps each role, such as title or price, to the columns that hold it in one file.
struct Layout {
  /// The maximum number of columns for one role, which is high because each language may have its own.
  private static let mostColumns: Int = 200

  let system: ShopSystem
  private let keys: [String]
  private let named: [Role: [String]]
  /// For each role, its columns from best to worst.
  private var columns: [[Int]] = Array(repeating: [], count: Role.allCases.count)
  /// A bit set of the roles that have a column, so that the many lookups of absent roles are fast.
  private var roles: UInt64 = 0
  /// For each fact that the file has columns for, the tests that show it.
  private(set) var tests: [RowFact: [RowTest]] = [:]
  private(set) var traits: Set<ShopSystem.Trait> = []
  /// A name given with `--columns` that no header has.
  private(set) var missingName: String?
  /// The `escapes` trait, which is asked for every cell.
  private(set) var isEscaped: Bool = false
  /// Whether some rows are marked as variations, but no column names their parent product.
  private(set) var lacksParents: Bool = false
  /// Whether there is one stock column for each outlet, so that the columns must be summed.
  private(set) var hasOutlets: Bool = false

  var hasStockColumn: Bool { has(.stock) || has(.inStock) }
  var hasSaleColumn: Bool { has(.sale) || has(.formerPrice) || has(.discount) || has(.discountPercent) }
  var roleCount: Int { Role.main.count(where: has) }

  /// The columns that have no role, and that the system does not know to be of no use.
  var unknownColumns: [Int] {
    let taken = Set(columns.joined())
    return keys.indices.filter { !taken.contains($0) && system.meanings(of: keys[$0]) == nil }
  }

  /// Assigns roles from the headers, and from the first rows if they are given.
  ///
  /// An earlier `edition` knows only the headers of its time, and so reproduces its ids.
  init(
    headers: [String], named: [Role: [String]], rows: [[Cell]]? = nil, isDelimited: Bool = true,
    edition: Vocabulary.Edition = .current
  ) {
    keys = headers.map(Vocabulary.simplified)
    self.named = named
    // The empty row lets a file with no products pass the tests that ask only for headers.
    system = ShopSystem(keys: keys, rows: rows.map { $0 + [[]] } ?? [])
    let meanings: [(column: Int, meaning: Vocabulary.Meaning)] = headers.indices.flatMap { column in
      (system.meanings(of: keys[column]) ?? Vocabulary.meanings(of: headers[column]))
        .filter { $0.edition <= edition }.map { (column, $0) }
    }
    for (column, meaning) in meanings.sorted(by: { $0.meaning.rank < $1.meaning.rank })
    where self[meaning.role].count < Self.mostColumns {
      self[meaning.role].append(column)
    }
    for role: Role in [.price, .sale, .formerPrice] { settle(prices: role, headers: headers) }
    // If the user named the price column, don't let a detected sale override it.
    for role: Role in [.sale, .discount, .discountPercent] where named[.price] != nil { self[role] = [] }
    for role in Role.allCases {
      guard let names = named[role] else { continue }
      self[role] = names.reversed().compactMap { column(named: $0.trimmed, among: headers) }
    }
    if !has(.parent) || named[.parentID] != nil { self[.parent] = self[.parentID] + self[.parent] }
    guard let rows else { return }
    traits = Set(system["traits"].compactMap(ShopSystem.Trait.init))
    isEscaped = isDelimited && traits.contains(.escapes)
    for fact in RowFact.allCases {
      let found: [RowTest] = system[fact.rawValue].compactMap { RowTest($0, keys: keys) }
      if !found.isEmpty { tests[fact] = found }
    }
    settle(on: rows)
  }

  private(set) subscript(role: Role) -> [Int] {
    get { columns[role.rawValue] }
    set {
      columns[role.rawValue] = newValue
      roles = newValue.isEmpty ? roles & ~role.bit : roles | role.bit
    }
  }

  /// Puts a price with tax first, and drops one such as `Price (Trade)`, which is for some customers only.
  private mutating func settle(prices role: Role, headers: [String]) {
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
  private mutating func settle(on rows: [[Cell]]) {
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
    hasOutlets = !has(.stock)
    let unknown: [Int] = unknownColumns
    let lastKnown: Int = Set(keys.indices).subtracting(unknown).max() ?? 0
    let outlets: [Int] = unknown.filter { column in
      traits.contains(.outletsLast) && column > lastKnown
        || Vocabulary[.outletStock].contains(where: keys[column].hasPrefix) && !keys[column].hasSuffix("id")
    }
    self[.stock] = (hasOutlets ? outlets : self[.stock]).prefix(Self.mostColumns).filter(holdsCounts)
  }

  func has(_ role: Role) -> Bool { roles & role.bit != 0 }

  /// Returns the row's cell from the best column for `role` that is not empty.
  @inline(__always)
  func cell(_ role: Role, in cells: [Cell]) -> Cell? {
    guard has(role) else { return nil }
    // Looping over the inner array itself would retain and release it for every row.
    for rank in columns[role.rawValue].indices {
      guard let cell = cell(at: columns[role.rawValue][rank], in: cells) else { continue }
      if cell.form != .structure || role == .category { return cell }
    }
    return nil
  }

  /// A column's cell, unless the row leaves it empty.
  func cell(at column: Int, in cells: [Cell]) -> Cell? {
    guard let cell = cells[column: column] else { return nil }
    return isEscaped ? cell.unguarded : cell
  }

  /// The cell that identifies a row's product.
  ///
  /// This avoids `??` because it runs for every row, and the autoclosure would copy the layout.
  func idCell(in cells: [Cell]) -> Cell? {
    if let id = cell(.id, in: cells) { return id }
    if let handle = cell(.handle, in: cells) { return handle }
    guard let sku = cell(.sku, in: cells), !isList(sku: sku) else { return nil }
    return sku
  }

  /// Whether a cell lists several SKUs, which makes it unusable as an id because it changes with the
  /// variants.
  func isList(sku: Cell) -> Bool { sku.raw.offset(of: ASCII.comma) != nil && traits.contains(.skuLists) }

  /// Returns the row's kind, if the file has a column for it.
  func kind(of cells: [Cell]) -> RowKind? {
    guard let word = cell(.kind, in: cells)?.string else { return nil }
    let kind: RowKind? = RowKind(Vocabulary.simplified(word))
    // A picture or video row that has a title is a product.
    return kind == .picture && cell(.title, in: cells) != nil ? .product : kind
  }

  private mutating func column(named name: String, among headers: [String]) -> Int? {
    let key: String = Vocabulary.simplified(name)
    let column: Int? =
      headers.firstIndex(of: name) ?? headers.firstIndex { $0.lowercased() == name.lowercased() }
      ?? (key.isEmpty ? nil : keys.firstIndex(of: key) ?? keys.firstIndex(of: "column" + key))
    if column == nil { missingName = missingName ?? name }
    return column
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
