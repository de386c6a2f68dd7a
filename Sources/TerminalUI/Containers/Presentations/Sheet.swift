extension View {
  /// Shows a view over the dimmed screen while a binding is true.
  ///
  /// Back and `dismiss` close it. It can hold a stack, and present another sheet.
  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.sheet, item: isPresented.asItem, id: \.self, onDismiss: onDismiss) { _ in content() }
  }

  /// Shows a view over the dimmed screen while a binding has an item.
  ///
  /// To be restored, the item must be Codable.
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.sheet, item: item, id: \.id, onDismiss: onDismiss, content: content)
  }

  /// Shows a view in the place of the screen while a binding is true.
  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting(.cover, item: isPresented.asItem, id: \.self, onDismiss: onDismiss) { _ in content() }
  }

  /// Shows a view in the place of the screen while a binding has an item.
  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(.cover, item: item, id: \.id, onDismiss: onDismiss, content: content)
  }

  /// Disables Back in the enclosing sheet, so that only its own buttons close it.
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    adjusting { if isDisabled { $0.screen.layer.declared.refusesDismissal = true } }
  }

  private func presenting<Item, Content: View>(
    _ style: Presentation.Style, item: Binding<Item?>, id: KeyPath<Item, some Hashable>,
    onDismiss: (() -> Void)?, content: @escaping (Item) -> Content
  ) -> AnyView {
    presenting(kind: "sheet") { context, viewID in
      let sheet: SheetPresenter<Item> = context.node(viewID) {
        let name: SavedName = context.name("sheet", presenting: item, content: Content.self)
        return SheetPresenter(name, style: style, item: item, on: context.screen) { old, new in
          // If the id differs on every read, such as a computed `UUID()`, compare the items instead.
          old[keyPath: id] == old[keyPath: id] ? old[keyPath: id] == new[keyPath: id] : isSame(old, new)
        }
      }
      return sheet.update(item, onDismiss: onDismiss, in: context) { AnyView(content($0)) }
    }
  }
}
