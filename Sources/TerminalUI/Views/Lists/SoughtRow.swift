/// Looks for the row whose link pushed a returning screen, so that the link can be checked.
@MainActor
final class SoughtRow {
  let origin: LinkOrigin
  /// While the row is being built: whether it has the id that was saved, or only the same offset.
  private(set) var hasSameID: Bool?

  init(_ origin: LinkOrigin) {
    self.origin = origin
  }

  /// Builds the row, if the `ForEach` at `position` is the one that it was in.
  func find(in rows: DeferredRows, at position: StableHash) {
    guard let row = origin.row, row.list == ViewID(position) else { return }
    func isRow(_ offset: Int) -> Bool { ViewID(hashing: savedName(of: rows.id(offset))) == row.id }
    let near: Int? = (0..<rows.count).contains(row.offset) ? row.offset : nil
    let found: Int? = near.flatMap { isRow($0) ? $0 : nil } ?? (0..<rows.count).first(where: isRow)
    guard let offset = found ?? near else { return }
    hasSameID = found != nil
    rows.inspect(offset) { _ in }
    hasSameID = nil
  }
}

extension LibraryKey<SoughtRow?> {
  static let soughtRow: LibraryKey = LibraryKey(nil, reach: .screen)
}
