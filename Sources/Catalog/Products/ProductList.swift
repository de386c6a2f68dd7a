/// An ordered selection of a catalogue's products.
package struct ProductList: RandomAccessCollection, Sendable {
  let catalog: ProductCatalog
  /// The products' positions in the catalogue, or nil for all of them in file order.
  let rows: [UInt32]?

  package var startIndex: Int { 0 }
  package var endIndex: Int { rows?.count ?? catalog.count }

  package subscript(position: Int) -> Product {
    catalog[rows.map { Int($0[position]) } ?? position]
  }

  package func index(of product: Product) -> Int? {
    rows.map { $0.firstIndex(of: UInt32(product.position)) } ?? product.position
  }
}
