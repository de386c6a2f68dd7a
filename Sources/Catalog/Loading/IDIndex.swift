/// Gives every product an id that does not depend on its position in the file, and looks products up by id.
///
/// An id that is missing or repeated is completed with a fingerprint of the row's content.
struct IDIndex {
  /// A row's lookup key: the hash of its id or, if it has none, of its title and brand.
  struct Key: Equatable {
    static let none: Key = Key()

    private(set) var hash: UInt64 = 0

    private init() {}

    init(id: Cell?, _ cells: [Cell], _ layout: Layout) {
      hash = id.map(Fingerprint.hash) ?? UInt64(Fingerprint.name(cells, layout)).scattered
    }
  }

  struct Fingerprint: Hashable {
    /// A hash of the title and brand, so that a saved id still finds a product whose other cells have
    /// changed.
    var name: UInt32
    /// A hash of every cell, independent of column order.
    var content: UInt32

    var bits: UInt64 { UInt64(name) << 32 | UInt64(content) }

    /// Sixteen hexadecimal digits.
    var text: String {
      let digits = String(bits, radix: 16)
      return String(repeating: "0", count: 16 - digits.count) + digits
    }

    init(_ cells: [Cell], _ layout: Layout) {
      name = Self.name(cells, layout)
      content = UInt32(truncatingIfNeeded: cells.reduce(0) { $1.isEmpty ? $0 : $0 &+ Self.hash($1) })
    }

    init?(text: Substring) {
      guard text.utf8.count == 16, let bits: UInt64 = UInt64(text, radix: 16) else { return nil }
      name = UInt32(bits >> 32)
      content = UInt32(truncatingIfNeeded: bits)
    }

    static func name(_ cells: [Cell], _ layout: Layout) -> UInt32 {
      let title: Cell? = layout.cell(.title, in: cells)
      let brand: Cell? = layout.cell(.brand, in: cells)
      return UInt32(truncatingIfNeeded: (title.map(hash) ?? 0).scattered &+ (brand.map(hash) ?? 0))
    }

    /// Hashes a cell with its line endings normalised.
    static func hash(_ cell: Cell) -> UInt64 {
      cell.raw.offset(of: ASCII.carriageReturn) == nil ? cell.hash : StableHash.of(cell.string)
    }
  }

  /// A row that shares its key, told apart from the others by its fingerprint.
  private struct Sharer: Hashable {
    let key: UInt64
    var fingerprint: Fingerprint
  }

  /// The first row that has each key.
  private var firstRows: [UInt64: UInt32] = [:]
  private var sharers: [Int: Sharer] = [:]
  private var sharerRows: [Sharer: Int] = [:]

  /// The rows that have the same key as another row.
  var sharingRows: [Int] { sharers.keys.sorted() }

  init() {}

  init(count: Int, key rowKey: (Int) -> Key, fingerprint: (Int) -> Fingerprint) {
    firstRows.reserveCapacity(count)
    var sharing: Set<Int> = []
    // Go backwards, so that the first row with a key is the one that stays.
    for row: Int in (0..<count).reversed() {
      if let later = firstRows.updateValue(UInt32(row), forKey: rowKey(row).hash) {
        sharing.formUnion([row, Int(later)])
      }
    }
    // Number identical rows in file order. The ids stay stable, because such rows are interchangeable.
    var copies: [Sharer: UInt32] = [:]
    for row: Int in sharing.sorted() {
      let original = Sharer(key: rowKey(row).hash, fingerprint: fingerprint(row))
      var unique: Sharer = original
      while sharerRows[unique] != nil {
        copies[original, default: 0] += 1
        unique.fingerprint.content = original.fingerprint.content &+ copies[original, default: 0]
      }
      sharerRows[unique] = row
      sharers[row] = unique
    }
  }

  func id(ofRow row: Int, given: String?, fingerprint: () -> Fingerprint) -> String {
    let shared: Fingerprint? = sharers[row]?.fingerprint
    guard let given else { return (shared ?? fingerprint()).text }
    return shared.map { "\(given)~\($0.text)" } ?? given
  }

  /// Finds the row for an id, even one saved before the row changed, or gained or lost a duplicate.
  func row(of id: String, fingerprint: (Int) -> Fingerprint) -> Int? {
    if let row = firstRows[StableHash.of(id)] { return Int(row) }
    let tilde: String.Index? = id.utf8.lastIndex(of: UInt8(ascii: "~"))
    let suffix: Substring = tilde.map { id[id.utf8.index(after: $0)...] } ?? id[...]
    guard let wanted: Fingerprint = Fingerprint(text: suffix) else { return nil }
    let key: UInt64 = tilde.map { StableHash.of(id[..<$0]) } ?? UInt64(wanted.name).scattered
    guard let first = firstRows[key].map(Int.init) else { return nil }
    if let exact = sharerRows[Sharer(key: key, fingerprint: wanted)] { return exact }
    if sharers[first] == nil { return fingerprint(first).name == wanted.name ? first : nil }
    return sharers.filter { $1.key == key && $1.fingerprint.name == wanted.name }.keys.min()
  }
}
