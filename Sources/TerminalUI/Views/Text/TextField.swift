/// One line of editable text.
///
/// While it has the focus it takes every printable key. Up, Down and Enter go to a ``List`` that
/// follows it, whose selection returns to the first row when the text changes.
public struct TextField: View, PrimitiveView {
  /// The field.
  public let body: AnyView

  /// Creates a field whose `title` is its placeholder, or in a form, a label at its left.
  public init(_ title: String, text: Binding<String>) {
    self.init(title, text: text, prompt: nil)
  }

  /// Creates a field that shows `prompt` while it is empty, and `title` at its left.
  public init(_ title: String, text: Binding<String>, prompt: Text?) {
    self.init(title, prompt: prompt) { title, placeholder, context in
      LineFieldNode(title: title, placeholder: placeholder, text: text, purpose: .plain, context: context)
    }
  }

  /// Creates a field whose title is the words of a label.
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> some View) {
    body = AnyView(titledBy: label()) { TextField($0, text: text, prompt: prompt) }
  }

  /// Creates a field that, on the vertical axis, wraps and grows up to its line limit (8 by default).
  ///
  /// Enter starts a new line, unless the field has an action from ``View/onSubmit(_:)``.
  public init(_ title: String, text: Binding<String>, prompt: Text? = nil, axis: Axis) {
    guard axis == .vertical else {
      self.init(title, text: text, prompt: prompt)
      return
    }
    self.init(title, prompt: prompt) { title, placeholder, context in
      let editor = EditorNode(
        title: title, placeholder: placeholder, text: text, purpose: .plain, context: context)
      editor.heights = context.editorHeights(usually: 1...8)
      return editor
    }
  }

  init(
    _ title: String, prompt: Text?,
    field: @escaping (_ title: String, _ placeholder: String, Context) -> FieldNode
  ) {
    body = AnyView { context, nodes in
      let hasLabel: Bool =
        !title.isEmpty && !context.environment[.hidesLabels]
        && (prompt != nil || context.environment[.formColumns] != nil)
      let placeholder: String = prompt?.string ?? (hasLabel ? "" : title)
      let node: FieldNode = field(title.isEmpty ? placeholder : title, placeholder, context)
      nodes.append(hasLabel ? StackNode([context.formLabel(Text(title)), node], along: .horizontal) : node)
    }
  }
}

/// Text of any length to edit, which wraps and scrolls.
///
/// It fills the room that it is given. In a list, a form or a scroll view it takes 3 to 10 lines.
public struct TextEditor: View, PrimitiveView {
  /// The editor.
  public let body: AnyView

  /// Creates an editor.
  public init(text: Binding<String>) {
    body = AnyView { context, nodes in
      let editor = EditorNode(
        title: "TextEditor", placeholder: "", text: text, purpose: .plain, context: context)
      editor.fillsHeight = true
      editor.heights = context.editorHeights(usually: 3...10)
      nodes.append(editor)
    }
  }
}

extension Context {
  /// Returns an editor's height range, capped to fit the window because a list scrolls by whole rows.
  fileprivate func editorHeights(usually usual: ClosedRange<Int>) -> ClosedRange<Int> {
    let most: Int = max(min(lineLimit ?? usual.upperBound, graph.size.height - 4), 1)
    return min(max(environment[.leastLines], usual.lowerBound), most)...most
  }
}

/// A text field that shows dots, and whose text is never saved.
public struct SecureField: View, PrimitiveView {
  /// The field.
  public let body: TextField

  /// Creates a field that shows `title` while it is empty.
  public init(_ title: String, text: Binding<String>) {
    body = TextField(title, prompt: nil) { title, placeholder, context in
      LineFieldNode(title: title, placeholder: placeholder, text: text, purpose: .secret, context: context)
    }
  }
}

extension View {
  /// Sets what Enter does in the text fields inside.
  public func onSubmit(_ action: @escaping () -> Void) -> some View {
    onSubmit(of: .text, action)
  }

  /// Sets the minimum and maximum number of lines of the multi-line fields inside.
  public func lineLimit(_ range: ClosedRange<Int>) -> some View {
    lineLimit(range.upperBound).adjusting { $0.environment[.leastLines] = range.lowerBound }
  }

  /// Sets the minimum number of lines of the multi-line fields inside.
  public func lineLimit(_ range: PartialRangeFrom<Int>) -> some View {
    lineLimit(range.lowerBound...Int.max)
  }
}

extension LibraryKey<Int> {
  fileprivate static let leastLines: LibraryKey = LibraryKey(1, reach: .screen)
}

extension AnyView {
  /// A view that takes a title, given the words of a label.
  package init(titledBy label: some View, _ content: @escaping (String) -> some View) {
    self.init { context, nodes in context.build(content(context.words(of: label)), into: &nodes) }
  }
}
