/// A row or button that pushes a value or a view.
public struct NavigationLink: View, PrimitiveView {
  /// The link.
  public let body: AnyView

  /// Creates a link with a title.
  ///
  /// With a nil value it is dim and does nothing.
  public init(_ title: some StringProtocol, value: (some Hashable)?) {
    self.init(value: value) { Text(title) }
  }

  /// Creates a link with any label.
  ///
  /// With a nil value it is dim and does nothing.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> some View) {
    let label: some View = label()
    body = AnyView { context, nodes in
      let selects: Bool = context.environment[.listSelects]
      var action: (() -> Void)?
      if let value, let level = context.stackLevel {
        action = { level.open(value, onlyWithDestination: selects) }
      }
      let button = ButtonNode(label, context: context, action: action)
      if selects { button.tag = value }
      nodes.append(button)
    }
  }

  /// Creates a link to a view, with any label.
  ///
  /// The view is made only while it is open, which it stays for as long as the link is on its screen.
  public init(@ViewBuilder destination: @escaping () -> some View, @ViewBuilder label: () -> some View) {
    let label: some View = label()
    body = AnyView { context, nodes in
      let (level, id, row) = (context.stackLevel, context.id(of: "link"), context.rowID)
      weak var weakButton: ButtonNode?
      let open = { level?.open(PushedView(source: id, label: weakButton?.words, row: row)) ?? () }
      let button = ButtonNode(label, context: context, action: level == nil ? nil : open)
      weakButton = button
      nodes.append(button)
      guard let level, let pushed = level.pushedEntry?.pushedView, !context.environment[.isProbe] else {
        return
      }
      if pushed.source == id.text || level.offered == nil && pushed.label == button.words {
        level.offered = (context.declaring(destination), id)
      }
    }
  }

  /// Creates a link to a view, with a title.
  public init(_ title: some StringProtocol, @ViewBuilder destination: @escaping () -> some View) {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link to a view that is given as a value, with any label.
  public init(destination: some View, @ViewBuilder label: () -> some View) {
    self.init(destination: { destination }, label: label)
  }

  /// Creates a link to a view that is given as a value, with a title.
  public init(_ title: some StringProtocol, destination: some View) {
    self.init(destination: { destination }, label: { Text(title) })
  }

  /// Creates a link that a binding can open too, in SwiftUI's older spelling.
  public init(destination: some View, isActive: Binding<Bool>, @ViewBuilder label: () -> some View) {
    let button = Button(action: { isActive.wrappedValue = true }, label: label)
    body = AnyView(button.navigationDestination(isPresented: isActive) { destination })
  }
}

extension StackLevel {
  /// In a split view, a row of a list that has a `selection` need not have a destination as well.
  fileprivate func open(_ value: some Hashable, onlyWithDestination: Bool = false) {
    let name: String = ValueType.of(type(of: value)).name
    guard onlyWithDestination, let next = navigator?.next,
      (destinations + next.navigator.screens.root.destinations).named(name).isEmpty
    else { return navigator?.open(value, from: depth, by: .user) ?? () }
    next.activate()
  }
}
