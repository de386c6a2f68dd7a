/// The sizes past which a file is refused.
struct Limits {
  var fileBytes: Int = 1 << 30
  var products: Int = 5_000_000
  /// The row limit, which counts variant and picture rows as well as products.
  var rows: Int = 25_000_000
  var fieldBytes: Int = 10 << 20
  var columns: Int = 100_000
  var depth: Int = 512
}
