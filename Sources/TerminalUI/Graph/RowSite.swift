/// A row of a `ForEach`, with the means to tell it from one that has only taken its place.
@MainActor
struct RowSite {
  let list: StableHash
  let offset: Int
  let count: Int
  let id: (_ offset: Int) -> any Hashable

  /// Whether the row is known only by its number, which passes to the next record when one is removed.
  var isIndex: Bool { id(offset) as? Int == offset }

  var saved: LinkOrigin.Row {
    let others: Set<Int> = Set([0, offset + 1, count - 1]).filter { $0 != offset && $0 < count }
    return LinkOrigin.Row(
      list: ViewID(list), offset: offset, id: hash(at: offset), count: count,
      others: others.sorted().map(hash))
  }

  /// Whether this row is a different record from the saved one, and not the same record with a new id.
  ///
  /// The list is taken to keep its ids between launches if it still has one of the other saved ids.
  func isNeighbour(of row: LinkOrigin.Row?) -> Bool {
    guard let row, row.list == ViewID(list), row.id != hash(at: offset) else { return false }
    return (0..<count).contains { row.others.contains(hash(at: $0)) }
  }

  private func hash(at offset: Int) -> ViewID { ViewID(hashing: savedName(of: id(offset))) }
}
