import Terminal

/// Whether a confirmation dialog shows its title.
public enum Visibility: Sendable {
  /// The title is shown, since a terminal dialog has no other way to say what is being asked.
  case automatic
  /// The title is shown.
  case visible
  /// The title is hidden.
  case hidden
}

extension View {
  /// Shows an alert while a binding is true.
  ///
  /// Any button closes the alert, and Back presses the cancel button. An alert with no buttons gets an OK
  /// button. The focus starts on the button that has `.defaultAction`, or else on Cancel if any button is
  /// destructive. An alert is never restored.
  public func alert(
    _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    dialog(
      isPresented, isFixed: false,
      DialogView(title: String(title), message: .deferred(message), actions: .deferred(actions)))
  }

  /// Shows an alert about a value while a binding is true and the value is not nil.
  ///
  /// The alert keeps the title and the value that it opened with.
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting value: Value?,
    @ViewBuilder actions: @escaping (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented, presenting: value, actions: actions) { _ in EmptyView() }
  }

  /// Shows an alert with a message about a value while a binding is true and the value is not nil.
  public func alert<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, presenting value: Value?,
    @ViewBuilder actions: @escaping (Value) -> some View,
    @ViewBuilder message: @escaping (Value) -> some View
  ) -> some View {
    let content: DialogView? = value.map { value in
      DialogView(
        title: String(title), message: .deferred { message(value) }, actions: .deferred { actions(value) })
    }
    return dialog(isPresented, isFixed: true, content)
  }

  /// Offers some actions while a binding is true, as an alert that can always be cancelled.
  public func confirmationDialog(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    let content = DialogView(
      title: titleVisibility == .hidden ? "" : String(title), message: .deferred(message),
      actions: .deferred(actions), needsCancel: true)
    return dialog(isPresented, isFixed: false, content)
  }

  /// Offers actions on a value while a binding is true and the value is not nil.
  ///
  /// The dialog keeps the title and the value that it opened with.
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting value: Value?, @ViewBuilder actions: @escaping (Value) -> some View
  ) -> some View {
    confirmationDialog(
      title, isPresented: isPresented, titleVisibility: titleVisibility, presenting: value, actions: actions
    ) { _ in EmptyView() }
  }

  /// Offers actions on a value, with a message, while a binding is true and the value is not nil.
  public func confirmationDialog<Value>(
    _ title: some StringProtocol, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting value: Value?, @ViewBuilder actions: @escaping (Value) -> some View,
    @ViewBuilder message: @escaping (Value) -> some View
  ) -> some View {
    let content: DialogView? = value.map { value in
      DialogView(
        title: titleVisibility == .hidden ? "" : String(title), message: .deferred { message(value) },
        actions: .deferred { actions(value) }, needsCancel: true)
    }
    return dialog(isPresented, isFixed: true, content)
  }

  /// - Parameter isFixed: Whether the dialog keeps the content that it opened with.
  private func dialog(_ isPresented: Binding<Bool>, isFixed: Bool, _ current: DialogView?) -> AnyView {
    presenting(kind: "dialog") { context, id in
      let presenter: DialogPresenter = context.node { DialogPresenter() }
      presenter.isPresented = isPresented
      guard isPresented.wrappedValue, let content = presenter.fixedContent ?? current else {
        presenter.fixedContent = nil
        presenter.end()
        return nil
      }
      presenter.fixedContent = isFixed ? content : nil
      let presentation: Presentation =
        presenter.presentation
        ?? Presentation(id, style: .dialog, saved: SavedScreen(), in: nil, over: context.screen)
      let close = { isPresented.wrappedValue = false }
      let view = AnyView { [weak presentation] top, nodes in
        var inner: Context = top
        // A choice in a submenu closes the menus beneath it too.
        inner.environment[.closeDialog] = { [outer = context.environment[.closeDialog]] in
          close()
          outer?()
        }
        inner.environment[.stackLevel] = context.stackLevel
        let dialog: DialogNode = content.node(in: inner, closedBy: close)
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

private final class DialogPresenter: Presenter {
  var fixedContent: DialogView?
  var isPresented: Binding<Bool>?

  override func list(in state: inout AppState) {
    if let isPresented { state.add(navigation: isPresented) }
  }
}

/// The content of an alert or a confirmation dialog.
@MainActor
private struct DialogView {
  let title: String
  let message: AnyView
  let actions: AnyView
  var needsCancel: Bool = false

  func node(in context: Context, closedBy close: @escaping () -> Void) -> DialogNode {
    let parts: [Node] = context.child(0).nodes(of: actions)
    var buttons: [ButtonNode] = parts.flatMap(\.buttons)
    let isDestructive: Bool = buttons.contains { $0.role == .destructive }
    if !buttons.contains(where: { $0.cancels }),
      needsCancel || isDestructive || buttons.isEmpty
    {
      let title: String = needsCancel || isDestructive ? "Cancel" : "OK"
      var own: Context = context.child(1)
      own.environment[.closeDialog] = close
      buttons.append(ButtonNode(Text(title), role: .cancel, context: own) {})
    }
    buttons = buttons.filter { $0.role != .cancel } + buttons.filter { $0.role == .cancel }
    // Typing ahead must not delete anything, so a destructive button is never the default.
    (buttons.first(where: \.isDefault) ?? (isDestructive ? buttons.last(where: \.cancels) : nil))?
      .isPreferred = true
    let heading: [Node] = title.isEmpty ? [] : context.nodes(of: Text(title).bold())
    let text = StackNode(heading + context.child(2).nodes(of: message), along: .vertical)
    return DialogNode(text: text, fields: parts.filter { $0.buttons.isEmpty }, buttons: buttons)
  }
}
