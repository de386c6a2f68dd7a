/// A catalogue, and what the programs should show of it.
struct Catalog {
  /// The file, or nil for the sample.
  let path: String?
  let count: Int
  /// The products in file order; only the first of them when there are too many to keep.
  let products: [Product]
}
