/// A number with a button to raise it and one to lower it.
public struct Stepper: View {
  /// The label and the buttons.
  public let body: HStack

  /// Creates a stepper that stays within bounds, if there are any.
  public init<Value: Strideable>(
    _ title: String, value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1
  ) {
    self.init(value: value, in: bounds, step: step) { Text(title) }
  }

  /// Creates a stepper with any label.
  public init<Value: Strideable>(
    value: Binding<Value>, in bounds: ClosedRange<Value>? = nil, step: Value.Stride = 1,
    @ViewBuilder label: () -> some View
  ) {
    let label: some View = label()
    func move(_ value: Binding<Value>, by distance: Value.Stride) {
      let next: Value = value.wrappedValue.advanced(withinLimitsBy: distance)
      value.wrappedValue = bounds.map { min(max(next, $0.lowerBound), $0.upperBound) } ?? next
    }
    let buttons = AnyView { context, nodes in
      // Save under the label's letters only, because its digits usually show the changing value.
      let kept: Binding<Value> = context.keeping(
        value, as: .anyValue, titled: context.words(of: label).filter(\.isLetter))
      let pair = Group {
        Button("[+]") { move(kept, by: step) }
        Button("[-]") { move(kept, by: -step) }
      }
      var keys = KeyBinding([.character("+"), .character("="), .character("-")], "change", .high) { key in
        move(kept, by: key == .character("-") ? -step : step)
      }
      keys.shortLabel = "+-"
      for node in context.nodes(of: pair) {
        node.buttons.first?.extraBindings = [keys]
        node.buttons.first?.ownKeys = ([.enter], "press")
        nodes.append(node)
      }
    }
    body = HStack {
      AnyView { context, nodes in if !context.environment[.hidesLabels] { context.build(label, into: &nodes) }
      }
      buttons
    }
  }

  /// Creates a stepper whose buttons run actions.
  ///
  /// A nil action disables its button.
  public init(_ title: String, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?) {
    body = HStack {
      Text(title)
      Button("[+]") { onIncrement?() }.disabled(onIncrement == nil)
      Button("[-]") { onDecrement?() }.disabled(onDecrement == nil)
    }
  }
}

extension Strideable {
  /// Advances the value in decimal, so that ten steps of 0.1 make 1, and stops at the ends of an integer type.
  fileprivate func advanced(withinLimitsBy distance: Stride) -> Self {
    if self is any BinaryFloatingPoint, let start = Decimal(string: "\(self)"),
      let step = Decimal(string: "\(distance)"),
      let sum: Self = (start + step).converted()
    {
      return sum
    }
    func sum<Number: FixedWidthInteger>(_ number: Number, _ step: Int) -> Any {
      Number(clamping: Int128(clamping: number) + Int128(step))
    }
    guard let number = self as? any FixedWidthInteger, let step = distance as? Int else {
      return advanced(by: distance)
    }
    return sum(number, step) as? Self ?? self
  }
}
