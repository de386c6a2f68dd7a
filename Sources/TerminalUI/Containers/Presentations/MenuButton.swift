/// A button that offers some items in a dialog, and that may itself be an item of another.
package struct MenuButton: View {
  private let title: String
  private let label: AnyView
  private let items: AnyView
  @State private var isOpen: Bool = false

  package init(_ title: String, label: AnyView, items: AnyView) {
    self.title = title
    self.label = label
    self.items = items
  }

  package var body: some View {
    Button(action: { isOpen = true }, label: { label })
      .adjusting { if $0.environment[.closeDialog] != nil { $0.environment[.closeDialog] = {} } }
      .confirmationDialog(title, isPresented: $isOpen) { items.asMenuItems() }
    // A link in the menu must go on supplying the view that it pushed.
    AnyView { context, nodes in
      if context.stackLevel?.pushedEntry != nil { context.build(items.hidden(), into: &nodes) }
    }
  }
}
