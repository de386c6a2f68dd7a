/// Maps each role, such as title or price, to the columns that hold it in one file.
struct Layout {
  /// The maximum number of columns for one role, which is high because each language may have its own.
  static let mostColumns: Int = 200

  let system: ShopSystem
  /// The simplified headers.
  let keys: [String]
  let named: [Role: [String]]
  /// For each role, its columns from best to worst.
  private var columns: [[Int]] = Array(repeating: [], count: Role.allCases.count)
  /// A bit set of the roles that have a column, so that the many lookups of absent roles are fast.
  private var roles: UInt64 = 0
  /// For each fact that the file has columns for, the tests that show it.
  private(set) var tests: [RowFact: [RowTest]] = [:]
  var traits: Set<ShopSystem.Trait> = []
  /// The categories that the system puts every product in.
  private(set) var rootCategories: [String] = []
  /// A name given with `--columns` that no header has.
  private(set) var missingName: String?
  /// The `escapes` trait, which is asked for every cell.
  private(set) var isEscaped: Bool = false
  /// Whether some rows are marked as variations, but no column names their parent product.
  var lacksParents: Bool = false
  /// Whether there is one stock column for each outlet, so that the columns must be summed.
  var hasOutlets: Bool = false

  var hasStockColumn: Bool { has(.stock) || has(.inStock) }
  var hasSaleColumn: Bool { Role.ofSales.contains(where: has) }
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
    for role: Role in [.price, .sale, .formerPrice, .stock] {
      self[role].removeAll {
        Vocabulary.header(String(headers[$0].drop { $0 != "(" }), mentions: .backOffice)
      }
    }
    // A question, such as "¿Existencias?", is answered by a yes or a no.
    let questions: [Int] = self[.stock].filter { headers[$0].hasSuffix("?") }
    self[.inStock] += questions
    self[.stock].removeAll(where: questions.contains)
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
    rootCategories = system["rootCategory"]
    isEscaped = isDelimited && traits.contains(.escapes)
    for fact in RowFact.allCases {
      let found: [RowTest] = system[fact.rawValue].compactMap { RowTest($0, keys: keys) }
      if !found.isEmpty { tests[fact] = found }
    }
    settle(on: rows)
  }

  subscript(role: Role) -> [Int] {
    get { columns[role.rawValue] }
    set {
      columns[role.rawValue] = newValue
      roles = newValue.isEmpty ? roles & ~role.bit : roles | role.bit
    }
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
