import PlainFormats

/// What Enter and `.` do with the rows of a list or a table.
@MainActor
struct SelectionMenu {
  /// Takes the tags of a row, and returns what Enter does there.
  let open: ([any Hashable]) -> (() -> Void)?
  /// Opens the menu, given the tags of each row that it applies to.
  ///
  /// Nil if the menu is empty.
  var show: (([[any Hashable]]) -> Void)?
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
  @State private var isOpen: Bool = false

  var body: some View {
    let isEmpty: Bool = Menu.self == Group.self && (menu([]) as? Group)?.isEmpty == true
    var actions = SelectionMenu(open: open)
    if !isEmpty, Menu.self != EmptyView.self { actions.show = show }
    return content.adjusting { [actions] in $0.environment[.selectionMenu] = actions }
      .confirmationDialog(
        subjects.count > 1 ? "\(subjects.count.grouped) rows" : "", isPresented: $isOpen
      ) {
        menu(subjects).asMenuItems()
      }
  }

  private func id(in tags: [any Hashable]) -> ID? { tags.first(of: ID.self) }

  private func open(_ tags: [any Hashable]) -> (() -> Void)? {
    guard let primaryAction, let id = id(in: tags) else { return nil }
    return { primaryAction([id]) }
  }

  private func show(_ rows: [[any Hashable]]) {
    subjects = Set(rows.compactMap(id))
    isOpen = !subjects.isEmpty
  }
}

extension LibraryKey<SelectionMenu?> {
  static let selectionMenu: LibraryKey = LibraryKey(nil, reach: .screen)
}
