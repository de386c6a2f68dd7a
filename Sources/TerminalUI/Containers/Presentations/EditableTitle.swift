extension View {
  /// Names the screen by a binding's value, and gives it a Rename key.
  public func navigationTitle(_ title: Binding<String>) -> some View {
    AnyView { context, nodes in
      context.build(navigationTitle(title.wrappedValue), into: &nodes)
      _ = context.child(-6).nodes(of: Renamer(title: title))
    }
  }
}

private struct Renamer: View {
  @Binding var title: String
  @State private var draft: String = ""
  @State private var isOpen: Bool = false

  var body: some View {
    EmptyView().toolbar { Button("Rename") { (draft, isOpen) = (title, true) } }
      .alert("Rename", isPresented: $isOpen) {
        TextField("Title", text: $draft)
        Button("Rename") { title = draft }
        Button("Cancel", role: .cancel) {}
      }
  }
}
