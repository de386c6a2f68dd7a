/// Some of a catalogue's products, in an order of their own.
package struct ProductList: RandomAccessCollection, Sendable {
  let catalog: ProductCatalog
  /// The catalogue's rows, or nil for all of them in file order.
  let rows: [UInt32]?

  package var startIndex: Int { 0 }
  package var endIndex: Int { rows?.count ?? catalog.count }

  package subscript(position: Int) -> Product {
    catalog[rows.map { Int($0[position]) } ?? position]
  }

  package func index(ofID id: String) -> Int? {
    guard let row: Int = catalog.row(ofID: id) else { return nil }
    guard let rows: [UInt32] else { return row }
    return rows.firstIndex(of: UInt32(row))
  }
}
