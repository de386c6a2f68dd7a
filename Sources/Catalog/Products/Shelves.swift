/// What products are grouped by.
package enum ShelfKind: String, CaseIterable, Sendable {
  case category, brand
}

/// A category or a brand, and its products.
package struct Shelf: Identifiable, Hashable, Sendable {
  package fileprivate(set) var name: String
  /// The products' positions, in file order.
  fileprivate var positions: [UInt32]

  package var id: String { name }
  package var count: Int { positions.count }
}

/// The products of a catalogue, grouped by the name in one role's column.
package struct Shelves: Sendable {
  /// Sorted by name.
  package let all: [Shelf]
  /// In the order of their first products, which the index and the numbers refer to.
  private var shelves: [Shelf] = []
  /// Each shelf's number by its name in capitals, since names that differ only in case are one.
  private var numbers: [String: Int] = [:]
  private let index: SearchIndex
  private let byName: [UInt32]

  init(of catalog: ProductCatalog, by kind: ShelfKind) {
    let groups: [(String?, [UInt32])] = catalog.groups(
      from: [kind == .brand ? .brand : .category], readsVariants: false
    ) {
      $0.name(of: kind)
    }
    var builder = SearchIndex.Builder()
    // For a shelf that came in several groups, how many products have each spelling.
    var uses: [Int: [String: Int]] = [:]
    numbers.reserveCapacity(groups.count)
    for case (var name?, let members) in groups {
      let key: String = name.uppercased()
      guard let number = numbers[key] else {
        numbers[key] = shelves.count
        shelves.append(Shelf(name: name, positions: members))
        name.withUTF8 { builder.beginEntry(title: Cell(raw: $0)) }
        continue
      }
      uses[number, default: [shelves[number].name: shelves[number].count]][name, default: 0] += members.count
      shelves[number].positions += members
      if uses[number]?[name] ?? 0 > uses[number]?[shelves[number].name] ?? 0 { shelves[number].name = name }
    }
    for number in uses.keys { shelves[number].positions.sort() }
    index = builder.index
    byName = index.entriesByTitle
    all = byName.map { [shelves] in shelves[Int($0)] }
  }

  /// Returns a shelf's exact name, given one in any letter case or the full path that earlier releases
  /// showed.
  package func spelling(of name: String) -> String? { shelf(named: name)?.name }

  /// The positions of a shelf's products, in file order.
  func positions(on name: String) -> [UInt32] { shelf(named: name)?.positions ?? [] }

  /// The shelves that have every word of a text in their names.
  package func matching(_ text: String) -> [Shelf] {
    text.isEmpty ? all : matches(of: text)?.inOrder.map { shelves[Int($0)] } ?? []
  }

  /// The few shelves that match a text best.
  package func best(_ count: Int, matching text: String) -> [Shelf] {
    matches(of: text)?.bestFirst.prefix(count).map { shelves[Int($0)] } ?? []
  }

  private func matches(of text: String) -> Matches? {
    Matches(Query(text), in: index, among: byName) { false }
  }

  private func shelf(named name: String) -> Shelf? {
    func exactly(_ name: String) -> Shelf? { numbers[name.uppercased()].map { shelves[$0] } }
    return exactly(name) ?? best(1, matching: name.plainLine).first {
      Folding.fold($0.name) == Folding.fold(name.plainLine)
    }
      ?? CategoryName.shortened(name, isList: false, hasSlashes: true).flatMap(exactly)
  }
}
