/// An alert in SwiftUI's older spelling.
public struct Alert {
  /// One of an alert's buttons.
  @MainActor @preconcurrency
  public struct Button {
    fileprivate let title: String
    fileprivate let role: ButtonRole?
    fileprivate let action: () -> Void

    /// An ordinary button.
    public static func `default`(_ label: Text, action: @escaping () -> Void = {}) -> Button {
      Button(title: label.string, role: nil, action: action)
    }

    /// A button that deletes something.
    public static func destructive(_ label: Text, action: @escaping () -> Void = {}) -> Button {
      Button(title: label.string, role: .destructive, action: action)
    }

    /// The button that Back presses.
    public static func cancel(_ label: Text = Text("Cancel"), action: @escaping () -> Void = {}) -> Button {
      Button(title: label.string, role: .cancel, action: action)
    }
  }

  fileprivate let title: Text
  fileprivate let message: Text?
  fileprivate let buttons: [Button]

  /// Creates an alert with one button.
  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    self.title = title
    self.message = message
    buttons = dismissButton.map { [$0] } ?? []
  }

  /// Creates an alert with two buttons.
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    self.title = title
    self.message = message
    buttons = [primaryButton, secondaryButton]
  }
}

extension View {
  /// Shows an alert whose title is a `Text`.
  public func alert(
    _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    alert(title.string, isPresented: isPresented, actions: actions, message: message)
  }

  /// Shows a confirmation dialog whose title is a `Text`.
  public func confirmationDialog(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: @escaping () -> some View,
    @ViewBuilder message: @escaping () -> some View = { EmptyView() }
  ) -> some View {
    confirmationDialog(
      title.string, isPresented: isPresented, titleVisibility: titleVisibility, actions: actions,
      message: message)
  }

  /// Shows an error's description while a binding is true.
  public func alert(
    isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: @escaping () -> some View
  ) -> some View {
    alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in EmptyView() })
  }

  /// Shows an error's description and a message while a binding is true.
  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: @escaping (Failure) -> some View,
    @ViewBuilder message: @escaping (Failure) -> some View
  ) -> some View {
    alert(
      error?.errorDescription ?? "", isPresented: isPresented, presenting: error, actions: actions,
      message: message)
  }

  /// Shows an alert while a binding has an item.
  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    let isPresented = Binding(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
    return alert(item.wrappedValue.map(content), isPresented: isPresented)
  }

  /// Shows an alert while a binding is true.
  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    alert(isPresented.wrappedValue ? content() : nil, isPresented: isPresented)
  }

  private func alert(_ shown: Alert?, isPresented: Binding<Bool>) -> some View {
    alert(shown?.title.string ?? "", isPresented: isPresented, presenting: shown) { shown in
      ForEach(shown.buttons.indices) {
        Button(shown.buttons[$0].title, role: shown.buttons[$0].role, action: shown.buttons[$0].action)
      }
    } message: {
      $0.message
    }
  }
}
