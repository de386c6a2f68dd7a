import Synchronization

/// A category and the number of its products.
package struct ProductCategory: Identifiable, Hashable, Sendable {
  package let name: String
  package let count: Int

  package var id: String { name }
}

/// Groups products by category when first asked, naming each distinct spelling only once.
final class CategoryIndex: Sendable {
  struct Builder {
    private var spellings: KeyNumbering = KeyNumbering()
    /// For each row, the number of its category's spelling, or -1.
    fileprivate var spellingOfRow: [Int32] = []
    fileprivate var firstRows: [Int] = []

    mutating func add(_ cell: Cell?) {
      guard let cell: Cell else { return spellingOfRow.append(-1) }
      let (number, isNew): (Int, Bool) = spellings.insert(
        StableHash.of(cell.raw, seed: UInt64(cell.column) << 32))
      if isNew { firstRows.append(spellingOfRow.count) }
      spellingOfRow.append(Int32(number))
    }
  }

  struct Groups {
    let categories: [ProductCategory]
    let rows: [String: [UInt32]]
  }

  private let spellingOfRow: [Int32]
  private let firstRows: [Int]
  private let cache: Mutex<Groups?> = Mutex(nil)

  var isEmpty: Bool { firstRows.isEmpty }

  init(_ builder: Builder) {
    spellingOfRow = builder.spellingOfRow
    firstRows = builder.firstRows
  }

  func groups(in catalog: ProductCatalog) -> Groups {
    cache.withLock { cached in
      let groups: Groups = cached ?? group(names: firstRows.map { catalog[$0].category })
      cached = groups
      return groups
    }
  }

  private func group(names: [String?]) -> Groups {
    let sorted: [String] = Set(names.compactMap { $0 })
      .map { (key: String(decoding: Folding.fold($0), as: UTF8.self), name: $0) }.sorted(by: <).map(\.name)
    let places: [String: Int] = Dictionary(uniqueKeysWithValues: zip(sorted, sorted.indices))
    let placeOfSpelling: [Int?] = names.map { $0.flatMap { places[$0] } }
    var rows: [[UInt32]] = Array(repeating: [], count: sorted.count)
    for (row, spelling): (Int, Int32) in spellingOfRow.enumerated() where spelling >= 0 {
      if let place: Int = placeOfSpelling[Int(spelling)] { rows[place].append(UInt32(row)) }
    }
    return Groups(
      categories: zip(sorted, rows).map { ProductCategory(name: $0, count: $1.count) },
      rows: Dictionary(uniqueKeysWithValues: zip(sorted, rows)))
  }
}
