/// One line of editable text.
///
/// While it has the focus it takes every printable key. Up, Down and Enter go to a ``List`` that
/// follows it, whose selection returns to the first row when the text changes.
public struct TextField: View, PrimitiveView {
  /// The field.
  public let body: AnyView

  /// Creates a field that shows `title` while it is empty.
  public init(_ title: String, text: Binding<String>) {
    self.init(title, text: text, kind: .plain)
  }

  /// Creates a field that shows `prompt`, or else `title`, while it is empty.
  public init(_ title: String, text: Binding<String>, prompt: Text?) {
    self.init(title, prompt: prompt?.string, text: text, kind: .plain)
  }

  fileprivate init(_ title: String, prompt: String? = nil, text: Binding<String>, kind: FieldNode.Purpose) {
    body = AnyView { context, nodes in
      let submit: (() -> Void)? = context.environment[.submitText]
      let placeholder: String = prompt ?? title
      nodes.append(
        FieldNode(
          title: title.isEmpty ? placeholder : title, placeholder: placeholder, text: text, purpose: kind,
          submit: submit, context: context))
    }
  }
}

/// A text field that shows dots, and whose text is never saved.
public struct SecureField: View, PrimitiveView {
  /// The field.
  public let body: TextField

  /// Creates a field that shows `title` while it is empty.
  public init(_ title: String, text: Binding<String>) {
    body = TextField(title, text: text, kind: .secret)
  }
}

extension View {
  /// Sets what Enter does in the text fields inside.
  public func onSubmit(_ action: @escaping () -> Void) -> some View {
    onSubmit(of: .text, action)
  }
}
