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

  struct Fingerprint {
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

  private var keys: KeyNumbering = KeyNumbering()
  /// For each key, the first row that has it.
  private var firstRows: [UInt32] = []
  /// The rows that share their key, in file order, and their fingerprints.
  private var sharers: [(row: UInt32, key: UInt32, fingerprint: Fingerprint)] = []
  /// Maps a row to an index in `sharers`.
  private var sharerRows: KeyNumbering = KeyNumbering()
  /// Maps the hash of a key and a fingerprint to an index in `sharers`.
  private var sharerNumbers: KeyNumbering = KeyNumbering()

  /// The rows that have the same key as another row.
  var sharingRows: [Int] { sharers.map { Int($0.row) } }

  init() {}

  init(count: Int, key rowKey: (Int) -> Key, fingerprint: (Int) -> Fingerprint) {
    keys = KeyNumbering(capacity: count)
    firstRows.reserveCapacity(count)
    var isShared: [Bool] = Array(repeating: false, count: count)
    for row: Int in 0..<count {
      let (number, isNew): (Int, Bool) = keys.insert(rowKey(row).hash)
      if isNew {
        firstRows.append(UInt32(row))
      } else {
        isShared[row] = true
        isShared[Int(firstRows[number])] = true
      }
    }
    // Number identical rows in file order. The ids stay stable, because such rows are interchangeable.
    var copies: [UInt32] = []
    for row: Int in 0..<count where isShared[row] {
      let key: Int = keys.number(of: rowKey(row).hash) ?? 0
      var unique: Fingerprint = fingerprint(row)
      let original: Fingerprint = unique
      let first: (number: Int, isNew: Bool) = sharerNumbers.insert(Self.hash(key, original))
      while !first.isNew {
        copies[first.number] += 1
        unique.content = original.content &+ copies[first.number]
        if sharerNumbers.insert(Self.hash(key, unique)).isNew { break }
      }
      copies.append(0)
      _ = sharerRows.insert(UInt64(row).scattered)
      sharers.append((UInt32(row), UInt32(key), unique))
    }
  }

  func id(ofRow row: Int, given: String?, fingerprint: () -> Fingerprint) -> String {
    let shared: Fingerprint? = sharedFingerprint(ofRow: row)
    guard let given else { return (shared ?? fingerprint()).text }
    return shared.map { "\(given)~\($0.text)" } ?? given
  }

  /// Finds the row for an id, even one saved before the row changed, or gained or lost a duplicate.
  func row(of id: String, fingerprint: (Int) -> Fingerprint) -> Int? {
    if let key: Int = keys.number(of: StableHash.of(id)) { return Int(firstRows[key]) }
    let tilde: String.Index? = id.utf8.lastIndex(of: UInt8(ascii: "~"))
    let suffix: Substring = tilde.map { id[id.utf8.index(after: $0)...] } ?? id[...]
    guard let wanted: Fingerprint = Fingerprint(text: suffix),
      let key: Int = keys.number(of: tilde.map { StableHash.of(id[..<$0]) } ?? UInt64(wanted.name).scattered)
    else { return nil }
    if let exact: Int = sharerNumbers.number(of: Self.hash(key, wanted)) { return Int(sharers[exact].row) }
    let first = Int(firstRows[key])
    if sharedFingerprint(ofRow: first) == nil { return fingerprint(first).name == wanted.name ? first : nil }
    return sharers.first { $0.key == key && $0.fingerprint.name == wanted.name }.map { Int($0.row) }
  }

  private static func hash(_ key: Int, _ fingerprint: Fingerprint) -> UInt64 {
    (UInt64(key).scattered ^ fingerprint.bits).scattered
  }

  private func sharedFingerprint(ofRow row: Int) -> Fingerprint? {
    sharerRows.number(of: UInt64(row).scattered).map { sharers[$0].fingerprint }
  }
}
