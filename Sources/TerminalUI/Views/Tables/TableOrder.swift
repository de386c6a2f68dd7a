import Terminal

/// A table's `sortOrder`, as the column that it sorts by and the direction.
@MainActor
struct TableOrder {
  /// The columns that can sort.
  private let sortable: [Int]
  let current: (column: Int, isReversed: Bool)?
  private let sort: (_ column: Int, _ isReversed: Bool) -> Void

  init<Row, Sort: SortComparator>(
    _ order: Binding<[Sort]>, of columns: [TableColumn<Row>], in context: Context
  ) {
    let comparators: [Sort?] = columns.map { ($0.comparator as? Sort)?.turned(false) }
    func column(of sort: Sort) -> Int? { comparators.firstIndex(of: sort.turned(false)) }
    // Save the order by column title, so that it survives an app update that moves the columns.
    let stored = StoredText<[Sort]> { sorts in
      sorts.compactMap { sort in
        column(of: sort).map { (sort.order == .reverse ? "-" : "+") + columns[$0].title }
      }
      .joined(separator: "\n")
    } decode: { text in
      text.split(separator: "\n").compactMap { line in
        columns.firstIndex { $0.title == line.dropFirst() }.flatMap {
          comparators[$0]?.turned(line.first == "-")
        }
      }
    }
    // Do not save a computed binding: it derives from state that the app saves itself.
    let kept: Binding<[Sort]> =
      order.location == nil ? order : context.keeping(order, as: stored, titled: "order", isSelection: true)
    sortable = comparators.indices.filter { comparators[$0] != nil }
    current = order.wrappedValue.first.flatMap { sort in column(of: sort).map { ($0, sort.order == .reverse) }
    }
    sort = { chosen, isReversed in
      guard let first = comparators[chosen]?.turned(isReversed) else { return }
      kept.wrappedValue = [first] + order.wrappedValue.filter { column(of: $0) != chosen }
    }
  }

  /// Sorts by a column, or reverses the direction if the table is already sorted by it.
  func choose(_ column: Int) {
    sort(column, current?.column == column && current?.isReversed == false)
  }

  var bindings: [KeyBinding] {
    guard let next = sortable.first(where: { $0 > current?.column ?? -1 }) ?? sortable.first else {
      return []
    }
    return [
      KeyBinding([.character("o")], "order", .high) { _ in choose(next) }.givingWay,
      KeyBinding([.character("O")], "reverse", .low) { _ in choose(current?.column ?? next) }.givingWay,
    ]
  }
}

extension SortComparator {
  fileprivate func turned(_ isReversed: Bool) -> Self {
    var comparator: Self = self
    comparator.order = isReversed ? .reverse : .forward
    return comparator
  }
}

extension LibraryKey<() -> [KeyBinding]> {
  /// The keys that a table adds to those of its list.
  static let tableKeys: LibraryKey = LibraryKey({ [] }, reach: .screen)
}
