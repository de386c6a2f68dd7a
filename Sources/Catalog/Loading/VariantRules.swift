/// Decides which rows belong to another row's product.
///
/// Rows are identified by number. A row's "leader" is its product's main row, which is its own leader.
struct VariantRules {
  private let source: Source
  /// Whether the file has any column that can make one row part of another's product.
  private let applies: Bool
  private var leaders: [UInt32] = []
  /// The most recent row that was treated as a product.
  private var above: (number: UInt32, row: Row)?
  private var handles: [UInt64: (number: UInt32, id: UInt64?, title: UInt64?, canLead: Bool)] = [:]
  /// The rows that stay products although they have the handle and the title of another.
  private(set) var rivals: [Int] = []
  private var rowsByID: [UInt64: UInt32] = [:]
  private var rowsBySKU: [UInt64: UInt32] = [:]
  /// Rows that name a parent, which may come later in the file.
  private var children: [(number: Int, parent: UInt64, isID: Bool)] = []
  /// The SKUs that rows list as their variants.
  private var claims: [(parent: UInt32, sku: UInt64)] = []

  init(_ source: Source) {
    self.source = source
    let roles: [Role] = [
      .handle, .parent, .children, .kind, .variants, .variantID, .variantName, .option, .storeView,
    ]
    applies = roles.contains(where: source.layout.has)
    leaders.reserveCapacity(source.likelyMostRows)
  }

  /// Adds the next row, and returns whether it is a product as far as the rows so far show.
  mutating func add(_ cells: [Cell], isNested: Bool) -> Bool {
    let number = UInt32(leaders.count)
    leaders.append(number)
    guard applies else { return true }
    let row = Row(source: source, cells: cells)
    for part in row[.children]?.string.split(whereSeparator: { $0 == "," || $0 == "|" }) ?? []
    where part.hasPrefix("sku=") {
      claims.append((number, StableHash.of(part.dropFirst(4))))
    }
    if isNested {
      // The previous row is either the product or another of its variants.
      join(Int(number), to: leaders[Int(number) - 1])
    } else if let handle = row[source.layout.has(.storeView) ? .sku : .handle] {
      guard addByHandle(handle.hash, row, number: number) else { return false }
    } else if let parent = parent(of: row) {
      children.append((Int(number), parent.key, parent.isID))
      return false
    } else if let above, continues(above.row, with: row) {
      join(Int(number), to: above.number)
    }
    guard leaders[Int(number)] == number else { return false }
    above = (number, row)
    guard source.layout.has(.parent) || source.layout.has(.children) else { return true }
    if let id = row[.id]?.hash, rowsByID[id] == nil { rowsByID[id] = number }
    if let sku = row[.sku]?.hash, rowsBySKU[sku] == nil { rowsBySKU[sku] = number }
    return true
  }

  /// Joins rows to their parents, and returns the unmatched rows whose parent reference matches an id.
  ///
  /// A variation whose parent is not in the file stays a product of its own.
  mutating func joinChildren() -> [Int] {
    for child in children {
      if let parent = (child.isID ? rowsByID : rowsBySKU)[child.parent] { join(child.number, to: parent) }
    }
    // A variant that two products list stays with the first, and a product that lists any is never a variant.
    var taken = Set(claims.map { leader(of: Int($0.parent)) })
    for claim in claims {
      guard let child = rowsBySKU[claim.sku].map({ leader(of: Int($0)) }), taken.insert(child).inserted else {
        continue
      }
      join(child, to: claim.parent)
    }
    return children.filter { leader(of: $0.number) == $0.number && rowsByID[$0.parent] != nil }.map(\.number)
  }

  mutating func join(_ number: Int, to leader: UInt32) { leaders[number] = leader }

  /// Returns the main row of a row's product, following the chain if a leader was later joined to another
  /// row.
  func leader(of number: Int) -> Int {
    var row: Int = number
    while leaders[row] != row { row = Int(leaders[row]) }
    return row
  }

  /// Groups a row by its handle, and returns false if it joined an earlier row or replaced it as the leader.
  private mutating func addByHandle(_ handle: UInt64, _ row: Row, number: UInt32) -> Bool {
    let own = (
      number, id: row[.id]?.hash, title: row[.title]?.hash,
      canLead: row.fills(.title) && !row.fills(.storeView)
    )
    guard let first = handles[handle] else {
      handles[handle] = own
      return true
    }
    // Rows with different ids are separate products despite a shared handle, unless this one is a variant.
    if own.id != nil, first.id != nil, own.id != first.id,
      source.layout.kind(of: row.cells) ?? .product == .product
    {
      guard row.hasChoice else {
        if own.title == first.title { rivals.append(Int(number)) }
        return true
      }
    }
    if own.canLead, !first.canLead {
      join(Int(first.number), to: number)
      handles[handle] = own
    } else {
      join(Int(number), to: first.number)
    }
    return false
  }

  /// Returns the hash of a row's parent reference, and whether that is an id or a SKU.
  ///
  /// It is a SKU unless it starts with `id:`, the column holds ids, or the file has no SKUs. `0` means none.
  private func parent(of row: Row) -> (key: UInt64, isID: Bool)? {
    guard let cell = row[.parent], !cell.raw.elementsEqual("0".utf8) else { return nil }
    let isMarked: Bool = cell.raw.starts(with: "id:".utf8)
    let isID: Bool = isMarked || source.layout[.parentID].contains(cell.column) || !source.layout.has(.sku)
    let key: UInt64 = isMarked ? StableHash.of(cell.raw.extracting(3...)) : cell.hash
    return key == row[isID ? .id : .sku]?.hash ? nil : (key, isID)
  }

  /// Whether a row belongs to the product above it.
  private func continues(_ product: Row, with row: Row) -> Bool {
    if let kind = source.layout.kind(of: row.cells) { return kind != .product }
    guard let title = row[.title] else {
      let isOther: Bool = row.fills(.id) && row[.id]?.hash != product[.id]?.hash
      // A row with a price but no variant option may be a separate product whose title is missing.
      return !isOther && product.hasChoice && (row.hasChoice || !row.fills(.price))
    }
    guard let name = row[.variantName], let first = product[.variantName] else { return false }
    return title.hash == product[.title]?.hash && name.hash != first.hash && !row.hasOtherBrand(than: product)
  }
}
