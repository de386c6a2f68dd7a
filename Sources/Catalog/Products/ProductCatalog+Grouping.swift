extension ProductCatalog {
  /// Groups the products' positions by the spelling of their cells in `roles`, with each group's `value`.
  ///
  /// Most cells repeat an earlier one, so this computes far fewer values than there are products. The groups
  /// are in order of first appearance, and several may have the same value.
  ///
  /// With `readsVariants`, cells such as "is a draft" and "takes backorders" also tell products apart, and a
  /// product that has several rows is a group of its own.
  func groups<Value: Sendable>(
    from roles: [Role], readsVariants: Bool, by value: @escaping @Sendable (Product) -> Value
  ) -> [(Value, [UInt32])] {
    let layout: Layout = source.layout
    let columns: [Int] =
      roles.flatMap { layout[$0] }
      + (readsVariants ? Set(layout.tests.values.joined().flatMap(\.parts).map(\.column)) : [])
    let batches: [[(Value, [UInt32])]] = Cores.map(indices.split(every: 16_384)) { [self] positions in
      var numbers: [UInt64: Int] = [:]
      var groups: [(Value, [UInt32])] = []
      var cells: [Cell] = []
      for position in positions {
        source.read(at: grouping.leader(of: position), into: &cells)
        var spelling: UInt64 =
          readsVariants && grouping.size(of: position) > 1 ? UInt64(position + 1).scattered : 0
        for column in columns {
          guard let cell = layout.cell(at: column, in: cells) else { continue }
          spelling = StableHash.of(
            cell.raw, seed: (spelling &+ UInt64(2 * column + (cell.form == .number ? 2 : 1))).scattered)
        }
        let number: Int = numbers[spelling] ?? groups.count
        if number == groups.count {
          numbers[spelling] = number
          groups.append((value(self[position]), []))
        }
        groups[number].1.append(UInt32(position))
      }
      return groups
    }
    return batches.reduce(into: [], +=)
  }
}
