/// A row or button that pushes a value or a view.
public struct NavigationLink<Label: View, Destination: View>: View, PrimitiveView {
  /// The link.
  public let body: AnyView

  /// Creates a link with a title.
  ///
  /// With a nil value it is dim and does nothing.
  public init(_ title: some StringProtocol, value: (some Hashable)?)
  where Label == Text, Destination == Never {
    self.init(value: value) { Text(title) }
  }

  /// Creates a link with any label.
  ///
  /// With a nil value it is dim and does nothing.
  public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
    let label: Label = label()
    body = AnyView { outer, nodes in
      let context: Context = outer.forLink
      let selects: Bool = context.environment[.listSelects]
      let level: StackLevel? = context.stackLevel
      var words: () -> String = { "" }
      var action: (() -> Void)?
      if value != nil, level == nil, !selects {
        context.screen.declared.fault = "A link here is in no NavigationStack."
      }
      if let value, let level {
        action = { level.open(value, words: words(), onlyWithDestination: selects) }
      }
      let button = ButtonNode(label, context: context, action: action)
      words = { [label = button.label] in label.words }
      button.link = { [site = LinkSite(context)] in site.describe(words: words(), value: value.map(unerased))
      }
      if selects { button.tag = value }
      nodes.append(button)
      level?.check(button, value: value, in: context)
      if let value, context.screen.isRunning, button.takesInput { level?.offer(value, ofLink: button) }
    }
  }

  /// Creates a link to a view, with any label.
  ///
  /// The destination is built only while it is open. It is popped if the link disappears from its screen.
  public init(@ViewBuilder destination: @escaping () -> Destination, @ViewBuilder label: () -> Label) {
    let label: Label = label()
    body = AnyView { outer, nodes in
      let context: Context = outer.forLink
      let level: StackLevel? = context.stackLevel
      let id: ViewID = context.id(of: "link")
      let row: String? = context.rowID
      var words: () -> String = { "" }
      let open: () -> Void = { level?.open(PushedView(source: id, label: words(), row: row)) }
      let button = ButtonNode(label, context: context, action: level == nil ? nil : open)
      words = { [label = button.label] in label.words }
      button.link = { [site = LinkSite(context)] in site.describe(words: words(), value: nil) }
      nodes.append(button)
      level?.check(button, value: nil, in: context)
      guard let level, let pushed = level.pushedEntry?.pushedView, !context.environment[.isProbe] else {
        return
      }
      guard let match = pushed.match(link: id, words: button.words) else { return }
      if match == .words, context.row?.isNeighbour(of: level.pushedEntry?.screen[\.opening.link]?.row) == true
      {
        return
      }
      if let earlier = level.offered, earlier.match >= match { return }
      level.offered = (context.declaring(destination), id, match)
      pushed.label = pushed.label ?? button.words
    }
  }

  /// Creates a link to a view, with a title.
  public init(_ title: some StringProtocol, @ViewBuilder destination: @escaping () -> Destination)
  where Label == Text {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link to a view that is given as a value, with any label.
  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: { destination }, label: label)
  }

  /// Creates a link to a view that is given as a value, with a title.
  public init(_ title: some StringProtocol, destination: Destination) where Label == Text {
    self.init(destination: { destination }, label: { Text(title) })
  }

  /// Creates a link that a binding can open too, in SwiftUI's older spelling.
  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    let label: Label = label()
    // A link with an empty label is only there for its binding.
    let button: Button? =
      label is EmptyView ? nil : Button(action: { isActive.wrappedValue = true }, label: { label })
    body = AnyView(button.navigationDestination(isPresented: isActive) { destination })
  }
}

extension StackLevel {
  /// Opens `value` from this level.
  ///
  /// With `onlyWithDestination`, a value that has no destination only moves the focus to the next column of a
  /// split view, because a row of a list with a `selection` does not need one.
  fileprivate func open(_ value: some Hashable, words: String = "", onlyWithDestination: Bool = false) {
    let name: String = ValueType.of(type(of: value)).name
    let link: StandIn? = value is any Codable ? nil : StandIn(value, ofLink: words)
    guard onlyWithDestination, let next = navigator?.next,
      (destinations + next.navigator.screens.root.destinations).named(name).isEmpty
    else { return navigator?.open(value, from: depth, link: link, by: .user) ?? () }
    next.activate()
  }

  /// Supplies a link's value to the saved entry above, if that entry needs it to be restored.
  fileprivate func offer(_ value: some Hashable, ofLink button: ButtonNode) {
    guard !graph.restorer.hasWrites, let (entry, stack) = navigator?.awaitedEntry(above: depth),
      entry.screen[\.standIn] == StandIn(value, ofLink: button.words)
    else { return }
    stack.resume(entry, with: value)
  }
}
