/// A checkbox, which Enter, Space or a click turns on and off.
public struct Toggle: View, PrimitiveView {
  /// The box and its label.
  public let body: AnyView

  /// Creates a toggle with a title.
  public init(_ title: some StringProtocol, systemImage: String? = nil, isOn: Binding<Bool>) {
    self.init(isOn: isOn) { Text(title) }
  }

  /// Creates a toggle with any label.
  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> some View) {
    self.init(isOn: isOn, marks: (on: "[x]", off: "[ ]"), label: label)
  }

  package init(isOn: Binding<Bool>, marks: (on: String, off: String), @ViewBuilder label: () -> some View) {
    let label: some View = label()
    body = AnyView { context, nodes in
      let row = Group {
        Text(isOn.wrappedValue ? marks.on : marks.off).picture(named: "toggle")
        if !context.environment[.hidesLabels] { label }
      }
      let kept: Binding<Bool> = context.keeping(isOn, as: .codable, titled: context.words(of: label))
      let button = ButtonNode(row, context: context) { kept.wrappedValue.toggle() }
      button.ownKeys = ([.enter, .character(" ")], "toggle")
      nodes.append(button)
    }
  }
}
