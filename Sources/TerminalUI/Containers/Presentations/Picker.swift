/// One choice among several, which Enter offers in a dialog.
///
/// Each view in the content is a choice, known by its `.tag` or its `ForEach` id.
public struct Picker: View {
  private let label: AnyView
  private let content: AnyView
  private let choice: TabChoice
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
  public init(selection: Binding<some Hashable>, label: some View, @ViewBuilder content: () -> some View) {
    self.label = AnyView(label)
    self.content = AnyView(content())
    choice = TabChoice(selection)
  }

  /// The label and the current choice.
  public var body: some View {
    AnyView { context, nodes in
      let choices: [(words: String, tag: any Hashable)] = context.child(0).nodes(of: content).compactMap {
        node in
        [node.firstTag, node.row?.value].compactMap { $0 }.first(where: choice.accepts).map {
          (node.words, $0)
        }
      }
      let chosen: Int? = choices.firstIndex { choice.holds($0.tag) }
      let button = Button {
        isOpen = true
      } label: {
        label
        Text("‹ \(chosen.map { choices[$0].words } ?? "none") ›").foregroundStyle(.accentColor)
      }
      let title: String = context.inspecting { $0.node(of: label).words }
      let picker: some View = button.confirmationDialog(title, isPresented: $isOpen) {
        ForEach(choices.indices) { index in
          Button(choices[index].words) { choice.write(choices[index].tag) }.wrapping { node in
            node.controls.first?.isPreferred = index == chosen
            return node
          }
        }
      }
      // The buttons are made by this walk and not by a body, so none of them may be reused.
      var inner: Context = context.child(1)
      inner.revision = context.graph.newRevision()
      inner.build(picker, into: &nodes)
    }
  }
}
