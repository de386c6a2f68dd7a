extension ForEach {
  /// Lets the Delete key remove the selected row.
  public func onDelete(perform action: @escaping (IndexSet) -> Void) -> ForEach {
    tickAction("remove", key: .deleteForward) { action(IndexSet($0)) }
  }

  /// Lets `K` and `J` move the selected row up and down.
  public func onMove(perform action: @escaping (IndexSet, Int) -> Void) -> ForEach {
    rowAction("move up", key: "K") { offset, _ in if offset > 0 { action([offset], offset - 1) } }
      .rowAction("move down", key: "J") { offset, count in
        if offset + 1 < count { action([offset], offset + 2) }
      }
  }
}

/// An empty view, since a list's editing keys always work without an edit mode.
public typealias EditButton = EmptyView

extension RangeReplaceableCollection where Self: MutableCollection {
  /// Removes the elements at some offsets.
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }

  /// Moves the elements at `offsets` to just before the element that was at `destination` before the move.
  public mutating func move(fromOffsets offsets: IndexSet, toOffset destination: Int) {
    let moved: [Element] = enumerated().filter { offsets.contains($0.offset) }.map(\.element)
    remove(atOffsets: offsets)
    insert(
      contentsOf: moved, at: index(startIndex, offsetBy: destination - offsets.count(in: 0..<destination)))
  }
}

extension View {
  /// Adds Refresh to the toolbar.
  public func refreshable(action: @escaping @MainActor () async -> Void) -> some View {
    toolbar { Button("Refresh") { Task { await action() } } }
  }
}

extension View {
  /// Runs an action for the Delete key, while the focus is in the view.
  public func onDeleteCommand(perform action: (() -> Void)?) -> some View {
    onKeyPress(.deleteForward) { action?() == nil ? .ignored : .handled }
  }

  /// Shows a picker of scopes under the search field.
  public func searchScopes(
    _ scope: Binding<some Hashable>, activation: Ignored = nil, @ViewBuilder _ scopes: () -> some View
  ) -> some View {
    VStack {
      Picker("Scope", selection: scope, content: scopes)
      self
    }
  }
}
