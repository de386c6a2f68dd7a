/// The rows of each product: its main row (the "leader") first, and then the others in file order.
///
/// A row is named by its number while the file loads, and by its byte offset afterwards.
struct Grouping {
  private var rows: [UInt32] = []
  /// The index in `rows` at which each product starts, followed by the end of the last one.
  private var starts: [UInt32] = [0]

  var count: Int { starts.count - 1 }

  /// Groups rows by `leader`, which returns a row's leader, or nil if the row belongs to no product.
  init(rowCount: Int, leader: (Int) -> Int?) {
    var sizes: [UInt32] = Array(repeating: 0, count: rowCount)
    for row in 0..<rowCount {
      if let leader = leader(row) { sizes[leader] += 1 }
    }
    // From here on, `sizes` is reused to hold the index in `rows` for each product's next row.
    starts.reserveCapacity(rowCount + 1)
    rows = Array(repeating: 0, count: rowCount)
    var end: UInt32 = 0
    for row in 0..<rowCount where sizes[row] > 0 {
      rows[Int(end)] = UInt32(row)
      end += exchange(&sizes[row], with: end + 1)
      starts.append(end)
    }
    guard count < end else { return }
    for row in 0..<rowCount {
      guard let leader = leader(row), leader != row else { continue }
      rows[Int(sizes[leader])] = UInt32(row)
      sizes[leader] += 1
    }
  }

  mutating func rename(rowsTo names: [UInt32]) {
    for index in rows.indices { rows[index] = names[Int(rows[index])] }
  }

  func leader(of product: Int) -> Int { Int(rows[Int(starts[product])]) }

  func size(of product: Int) -> Int { Int(starts[product + 1] - starts[product]) }

  subscript(product: Int) -> ArraySlice<UInt32> { rows[Int(starts[product])..<Int(starts[product + 1])] }
}
