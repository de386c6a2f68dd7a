/// Maps each role, such as title or price, to the columns that hold it in one file.
struct Layout {
  /// The maximum number of columns for one role, which is high because each language may have its own.
  private static let mostColumns: Int = 200

  private let keys: [String]
  private let named: [Role: [String]]
  /// For each role, its columns from best to worst.
  private var columns: [[Int]] = Array(repeating: [], count: Role.allCases.count)
  /// A bit set of the roles that have a column, so that the many lookups of absent roles are fast.
  private var roles: UInt32 = 0
  /// A name given with `--columns` that no header has.
  private(set) var missingName: String?
  /// Whether the exporter prefixes formula-like cells with an apostrophe, and writes line ends as `\n`.
  private(set) var isEscaped: Bool = false
  /// Whether some rows are marked as variations, but no column names their parent product.
  private(set) var lacksParents: Bool = false

  /// Whether a category is written as `Parent/Child;Other`.
  private(set) var hasSlashPaths: Bool = false
  /// Whether a SKU cell may hold several comma-separated SKUs.
  private(set) var hasSKULists: Bool = false
  /// Whether there is one stock column for each outlet, so that the columns must be summed.
  private(set) var hasOutlets: Bool = false

  /// Whether each variant has a row for every place that stocks it, as in Shopify's inventory export.
  var hasLocationRows: Bool { has(.handle) && has(.stock) && has(header: .location) }
  var hasStockColumn: Bool { has(.stock) || has(.inStock) }
  var roleCount: Int { Role.main.count(where: has) }

  /// Assigns roles from the headers.
  ///
  /// With `originalOnly`, it uses only the headers that the first release recognised, to reproduce its ids.
  init(headers: [String], named: [Role: [String]], originalOnly: Bool = false) {
    keys = headers.map(Vocabulary.simplified)
    self.named = named
    let meanings: [(column: Int, meaning: Vocabulary.Meaning)] = headers.indices.flatMap { column in
      Vocabulary.meanings(of: headers[column]).filter { $0.isOriginal || !originalOnly }.map { (column, $0) }
    }
    for (column, meaning) in meanings.sorted(by: { $0.meaning.rank < $1.meaning.rank })
    where self[meaning.role].count < Self.mostColumns {
      self[meaning.role].append(column)
    }
    // If the user named the price column, don't let a detected sale column override it.
    if named[.price] != nil { self[.sale] = [] }
    for role in Role.allCases {
      guard let names = named[role] else { continue }
      self[role] = names.reversed().compactMap { column(named: $0.trimmed, among: headers) }
    }
    if !has(.parent) || named[.parentID] != nil { self[.parent] = self[.parentID] + self[.parent] }
  }

  private(set) subscript(role: Role) -> [Int] {
    get { columns[role.rawValue] }
    set {
      columns[role.rawValue] = newValue
      roles = newValue.isEmpty ? roles & ~role.bit : roles | role.bit
    }
  }

  /// Refines the roles from the first rows, since a header such as "Type" can mean several things.
  mutating func settle(on rows: [[Cell]], isDelimited: Bool) {
    func words(in column: Int) -> [String] {
      rows.compactMap { cell(at: column, in: $0) }.map {
        Vocabulary.simplified(String($0.string.prefix { $0 != "," }))
      }
    }
    let isTyped: Bool = self[.kind].contains { column in
      !words(in: column).isEmpty && words(in: column).allSatisfy(Vocabulary[.escapedRow].contains)
    }
    isEscaped = isDelimited && (isTyped && has(.id) || has(.parent) && has(header: .escaping))
    if named[.kind] == nil {
      self[.kind] = self[.kind].filter { column in
        let kinds: [RowKind?] = words(in: column).map(RowKind.init)
        return kinds.contains(.product) && !kinds.contains(nil)
      }
    }
    lacksParents =
      ![.parent, .kind, .handle].contains(where: has)
      && rows.joined().contains { $0.raw.elementsEqual("variation".utf8) }
    let kinds: [Int] = self[.kind]
    self[.title].removeAll(where: kinds.contains)
    if named[.category] == nil {
      // If the file has these columns, "Type" is a product type (variation, download) and not a category.
      let hasTypes: Bool = has(.kind) || has(.variantID) && !has(.handle)
      self[.category] = self[.category].filter { column in
        guard keys[column] == "type" || keys[column] == "producttype" else { return true }
        let isType: Bool =
          !words(in: column).isEmpty && words(in: column).allSatisfy(Vocabulary[.productType].contains)
        return !(hasTypes || isType || has(.parent) && keys[column] == "type")
      }
    }
    hasSKULists = has(.sku) && has(header: .skuLists)
    hasSlashPaths =
      has(header: .slashPaths)
      || rows.contains { cell(.category, in: $0)?.isSlashPath == true }
    if named[.stock] == nil { settleStock(on: rows) }
  }

  /// Keeps the stock columns that hold counts, since "Quantity" may also be `500 g`.
  private mutating func settleStock(on rows: [[Cell]]) {
    func holdsCounts(_ column: Int) -> Bool {
      let cells: [Cell] = rows.compactMap { cell(at: column, in: $0) }
      return cells.count { $0.raw.contains(where: \.isDigit) && $0.raw.contains(where: \.isLetter) } * 5
        <= cells.count
    }
    hasOutlets = !has(.stock)
    let outlets: [Int] = keys.indices.filter { column in
      Vocabulary[.outletStock].contains(where: keys[column].hasPrefix) && !keys[column].hasSuffix("id")
    }
    self[.stock] = (hasOutlets ? outlets : self[.stock]).prefix(Self.mostColumns).filter(holdsCounts)
  }

  func has(_ role: Role) -> Bool { roles & role.bit != 0 }

  private func has(header list: Vocabulary.List) -> Bool { keys.contains(where: Vocabulary[list].contains) }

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
    // A CSV row can be indexed by column. A JSON row has only the keys present, so search it.
    let isInPlace: Bool = column < cells.count && cells[column].column == column
    guard let cell = isInPlace ? cells[column] : cells.last(where: { $0.column == column }), !cell.isEmpty
    else { return nil }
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
  func isList(sku: Cell) -> Bool { hasSKULists && sku.raw.offset(of: ASCII.comma) != nil }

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
