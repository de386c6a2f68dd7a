/// A control for selecting one of several values, which Enter lists in a dialog.
///
/// Each view in the content is one choice, identified by its `.tag` or its `ForEach` id.
public struct Picker: View {
  private let label: AnyView
  private let content: AnyView
  /// Returns the selection, wrapped so that the selected tag's description is saved under the picker's title.
  private let selection: (Context, _ title: String, _ tags: [any Hashable]) -> TabChoice
  @State private var isOpen: Bool = false

  /// Creates a picker with a title.
  public init(
    _ title: some StringProtocol, selection: Binding<some Hashable>, @ViewBuilder content: () -> some View
  ) {
    self.init(selection: selection, label: Text(title), content: content)
  }

  /// Creates a picker with any label.
  public init(
    selection: Binding<some Hashable>, @ViewBuilder content: () -> some View,
    @ViewBuilder label: () -> some View
  ) {
    self.init(selection: selection, label: label(), content: content)
  }

  /// Creates a picker with a label that is given as a value.
  public init<Value: Hashable>(
    selection: Binding<Value>, label: some View, @ViewBuilder content: () -> some View
  ) {
    self.label = AnyView(label)
    self.content = AnyView(content())
    self.selection = { context, title, tags in
      let stored = StoredText<Value>(encode: ValueType.describe) { text in
        tags.lazy.compactMap { $0 as? Value }.first { ValueType.describe($0) == text }
      }
      return TabChoice(context.keeping(selection, as: stored, titled: title))
    }
  }

  /// The label and the current choice.
  public var body: some View {
    AnyView { context, nodes in
      let title: String = context.words(of: label)
      let options: [(node: Node, tags: [any Hashable])] = context.child(0).nodes(of: content).map { node in
        (node, [node.firstTag, node.row?.value].compactMap { $0 })
      }
      let choice: TabChoice = selection(context, title, options.flatMap(\.tags))
      let choices: [(words: String, tag: any Hashable)] = options.compactMap { node, tags in
        tags.first(where: choice.accepts).map { (node.words, $0) }
      }
      let chosen: Int? = choices.firstIndex { choice.holds($0.tag) }
      // Inside a menu or another dialog, list the choices as its items instead of opening a second dialog.
      if context.environment[.closeDialog] != nil {
        for (index, option) in choices.enumerated() {
          let item = Button((index == chosen ? "✓ " : "") + option.words) { choice.write(option.tag) }
          context.child(2).child(index).build(item, into: &nodes)
        }
        return
      }
      let button = Button {
        isOpen = true
      } label: {
        AnyView { $1.append($0.formLabel(label)) }
        Text("‹ \(chosen.map { choices[$0].words } ?? "none") ›").foregroundStyle(.accentColor)
      }
      let picker: some View = button.confirmationDialog(title, isPresented: $isOpen) {
        ForEach(choices.indices) { index in
          Button(choices[index].words) { choice.write(choices[index].tag) }.wrapping { node in
            node.controls.first?.isPreferred = index == chosen
            return node
          }
        }
        .asMenuItems()
      }
      // These buttons are created here and not in a cached body, so use a new revision to prevent reuse.
      var inner: Context = context.child(1)
      inner.revision = context.graph.newRevision()
      inner.build(picker, into: &nodes)
    }
  }
}
