import Terminal

/// Whether a confirmation dialog shows its title.
public enum Visibility: Sendable {
  /// It does, since a terminal has nothing else to say what is being asked.
  case automatic
  /// It does.
  case visible
  /// It does not.
  case hidden
}

extension View {
  /// Asks something while a binding is true.
  ///
  /// Any button closes the alert, and Back presses the cancel button. With no button it gets OK, and with a
  /// destructive one it starts on Cancel. It is never restored.
  public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    dialog(isPresented) {
      DialogView(title: String(title), message: .deferred(message), actions: .deferred(actions))
    }
  }

  /// Asks something about a value while a binding is true.
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting value: Value?,
    @ViewBuilder actions: @escaping (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) { if let value { actions(value) } }
  }

  /// Asks something about a value while a binding is true, with a message.
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting value: Value?,
    @ViewBuilder actions: @escaping (Value) -> some View,
    @ViewBuilder message: @escaping (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) {
      if let value { actions(value) }
    } message: {
      if let value { message(value) }
    }
  }

  /// Offers some actions while a binding is true, as an alert that can always be cancelled.
  public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    dialog(isPresented) {
      DialogView(
        title: titleVisibility == .hidden ? "" : String(title), message: .deferred(message),
        actions: .deferred(actions),
        needsCancel: true)
    }
  }

  /// Offers some actions on a value while a binding is true.
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting value: Value?, @ViewBuilder actions: @escaping (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) {
      if let value { actions(value) }
    }
  }

  /// Offers some actions on a value while a binding is true, with a message.
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting value: Value?, @ViewBuilder actions: @escaping (Value) -> some View,
    @ViewBuilder message: @escaping (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) {
      if let value { actions(value) }
    } message: {
      if let value { message(value) }
    }
  }

  private func dialog(_ isPresented: Binding<Bool>, content: @escaping () -> DialogView) -> AnyView {
    presenting(kind: "dialog") { context, id in
      let presenter: Presenter = context.node { Presenter() }
      guard isPresented.wrappedValue else {
        presenter.end()
        return nil
      }
      let presentation: Presentation =
        presenter.presentation
        ?? Presentation(id, style: .dialog, memory: ScreenMemory(), over: context.screen)
      let close = { isPresented.wrappedValue = false }
      let view = AnyView { [weak presentation] top, nodes in
        var inner: Context = top
        inner.environment[.closeDialog] = close
        let dialog: DialogNode = content().node(in: inner)
        presentation?.back = { _ in (dialog.cancel?.perform ?? close)() }
        nodes.append(dialog)
      }
      presenter.presentation = presentation
      presentation.close = close
      presentation.update(view, in: context)
      return presentation
    }
  }
}

/// What an alert or a confirmation dialog says.
@MainActor
private struct DialogView {
  let title: String
  let message: AnyView
  let actions: AnyView
  var needsCancel: Bool = false

  func node(in context: Context) -> DialogNode {
    let parts: [Node] = context.child(0).nodes(of: actions)
    var buttons: [ButtonNode] = parts.flatMap(\.buttons)
    let isDestructive: Bool = buttons.contains { $0.role == .destructive }
    if !buttons.contains(where: { $0.role == .cancel && $0.perform != nil }),
      needsCancel || isDestructive || buttons.isEmpty
    {
      let title: String = needsCancel || isDestructive ? "Cancel" : "OK"
      buttons.append(ButtonNode(Text(title), role: .cancel, context: context.child(1)) {})
    }
    buttons = buttons.filter { $0.role != .cancel } + buttons.filter { $0.role == .cancel }
    if isDestructive { buttons.last { $0.perform != nil }?.isPreferred = true }
    let heading: [Node] = title.isEmpty ? [] : context.nodes(of: Text(title).bold())
    let text = StackNode(heading + context.child(2).nodes(of: message), along: .vertical)
    return DialogNode(text: text, fields: parts.filter { $0.buttons.isEmpty }, buttons: buttons)
  }
}
