/// What products are grouped by.
package enum ShelfKind: String, CaseIterable, Sendable {
  case category, brand
}

/// A category or a brand, and the number of its products.
package struct Shelf: Identifiable, Hashable, Sendable {
  package let name: String
  package let count: Int
  fileprivate let foldedName: [UInt8]

  package var id: String { name }
}

/// The products of a catalogue, grouped by the name in one role's column.
package struct Shelves: Sendable {
  /// Sorted by name.
  package let all: [Shelf]
  private let products: [String: [UInt32]]

  init(of catalog: ProductCatalog, by kind: ShelfKind) {
    let role: Role = kind == .brand ? .brand : .category
    let groups: [(String?, [UInt32])] = catalog.groups(from: [role], readsVariants: false) {
      $0.name(of: kind)
    }
    var named: [String: [UInt32]] = [:]
    for case (let name?, let members) in groups { named[name, default: []] += members }
    // Names that differ only in case are one shelf, under the commonest spelling.
    var names: [String: String] = [:]
    var products: [String: [UInt32]] = [:]
    for (name, members) in named.sorted(by: { (-$0.1.count, $0.1[0]) < (-$1.1.count, $1.1[0]) }) {
      let key: String = name.uppercased()
      let commonest: String = names[key] ?? name
      names[key] = commonest
      products[commonest, default: []] += members
    }
    self.products = products.mapValues { $0.sorted() }
    let keyed: [(shelf: Shelf, key: [UInt8])] = products.map { name, members in
      let shelf = Shelf(name: name, count: members.count, foldedName: Folding.fold(name))
      var key: [UInt8] = []
      shelf.foldedName.withUnsafeBufferPointer { key.appendSortKey(of: $0) }
      return (shelf, key + [0] + name.utf8)
    }
    all = keyed.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map(\.shelf)
  }

  /// Returns a shelf's exact name, given one in any letter case or the full path that earlier releases
  /// showed.
  package func spelling(of name: String) -> String? {
    if products[name] != nil { return name }
    let folded: [UInt8] = Folding.fold(name.plainLine)
    let alike: [Shelf] = all.filter { $0.foldedName == folded }
    return (alike.first { $0.name.uppercased() == name.uppercased() } ?? alike.first)?.name
      ?? CategoryName.shortened(name, isList: false, hasSlashes: true).flatMap {
        products[$0] == nil ? nil : $0
      }
  }

  /// The positions of a shelf's products, in file order.
  func positions(on name: String) -> [UInt32] { spelling(of: name).flatMap { products[$0] } ?? [] }

  /// The shelves that have every word of a text in their names.
  package func matching(_ text: String) -> [Shelf] {
    let words: [[[UInt8]]] = Query(text).words.map(\.spellings)
    return all.filter { shelf in
      let name: [UInt8] = shelf.foldedName
      let text: [UInt8] = name.contains(ASCII.hyphen) ? name + [ASCII.newline] + name.withoutHyphens : name
      return words.allSatisfy(text.contains(anyOf:))
    }
  }
}
