import PlainFormats

/// What Enter and `.` do with the rows of a list or a table.
@MainActor
struct SelectionMenu {
  /// Takes the tags of a row, and returns what Enter does there.
  let open: ([any Hashable]) -> (() -> Void)?
  /// Whether the menu has anything for a row with some tags.
  let hasItems: ([any Hashable]) -> Bool
  /// Opens the menu for some rows, which may be the ticked ones.
  let show: (ListRows, _ indices: [Int], _ areTicked: Bool) -> Void
}

extension View {
  /// Gives the rows of a list or a table an action for Enter, and a menu that `.` opens.
  ///
  /// The action gets the row under the marker. The menu gets the ticked rows, or else that row.
  public func contextMenu<ID: Hashable>(
    forSelectionType type: ID.Type = ID.self, @ViewBuilder menu: @escaping (Set<ID>) -> some View,
    primaryAction: ((Set<ID>) -> Void)? = nil
  ) -> some View {
    SelectionMenuView(content: AnyView(self), menu: menu, primaryAction: primaryAction)
  }
}

private struct SelectionMenuView<ID: Hashable, Menu: View>: View {
  let content: AnyView
  let menu: (Set<ID>) -> Menu
  let primaryAction: ((Set<ID>) -> Void)?
  @State private var subjects: Set<ID> = []
  @State private var title: String = ""
  @State private var isOpen: Bool = false

  var body: some View {
    let actions = SelectionMenu(open: open, hasItems: hasItems, show: show)
    content.adjusting { $0.environment[.selectionMenu] = actions }
      .confirmationDialog(title, isPresented: $isOpen) { menu(subjects).asMenuItems() }
  }

  private func hasItems(_ tags: [any Hashable]) -> Bool {
    guard Menu.self != EmptyView.self, let id = id(in: tags) else { return false }
    return (menu([id]) as? Group)?.isEmpty != true
  }

  private func id(in tags: [any Hashable]) -> ID? { tags.first(of: ID.self) }

  private func open(_ tags: [any Hashable]) -> (() -> Void)? {
    guard let primaryAction, let id = id(in: tags) else { return nil }
    return { primaryAction([id]) }
  }

  private func show(_ rows: ListRows, _ indices: [Int], areTicked: Bool) {
    subjects = Set(indices.compactMap { rows.value(at: $0, as: ID.self) })
    title = areTicked ? "\(subjects.count.grouped) ticked \(subjects.count == 1 ? "row" : "rows")" : ""
    isOpen = !subjects.isEmpty && Menu.self != EmptyView.self && (menu(subjects) as? Group)?.isEmpty != true
  }
}

extension LibraryKey<SelectionMenu?> {
  static let selectionMenu: LibraryKey = LibraryKey(nil, reach: .screen)
}
