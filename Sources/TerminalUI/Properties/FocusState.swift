/// A property that reads and sets which control has the keyboard focus.
///
/// ```swift
/// @FocusState var isTyping: Bool
///
/// TextField("Name", text: $name).focused($isTyping)
/// ```
@propertyWrapper @MainActor
public struct FocusState<Value: Hashable> {
  /// A binding to the focus state, which you get with `$` and pass to ``View/focused(_:)`` or a child view.
  @propertyWrapper @MainActor
  public struct Binding {
    fileprivate let state: FocusState

    /// The value of the control that has the focus.
    public var wrappedValue: Value {
      get { state.wrappedValue }
      nonmutating set { state.wrappedValue = newValue }
    }

    /// The binding itself.
    public var projectedValue: Binding { self }
  }

  fileprivate let unfocused: Value
  /// The requested focus and the actual focus, which differ while a request is pending.
  fileprivate var values: State<(wanted: Value, actual: Value)>

  private init(unfocused: Value) {
    self.unfocused = unfocused
    values = State(wrappedValue: (unfocused, unfocused))
  }

  /// Creates state that is true while one control has the focus.
  public init() where Value == Bool {
    self.init(unfocused: false)
  }

  /// Creates state that names one of several controls, or is nil.
  public init<Wrapped>() where Value == Wrapped? {
    self.init(unfocused: nil)
  }

  /// The value of the control that has the focus.
  ///
  /// Setting false or nil leaves a text field.
  public var wrappedValue: Value {
    get { values.wrappedValue.wanted }
    nonmutating set { values.wrappedValue.wanted = newValue }
  }

  /// The binding, for ``View/focused(_:)``.
  public var projectedValue: Binding { Binding(state: self) }
}

extension FocusState: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    values.install(field, in: node, context: context)
  }
}

extension View {
  /// Binds a control's focus to a Boolean ``FocusState``.
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    focused(condition, equals: true)
  }

  /// Puts the focus on a control when the screen is new, and not when it is resumed.
  public func defaultFocus<Value>(_ binding: FocusState<Value>.Binding, _ value: Value) -> some View {
    adjusting { context in
      guard context.screen.mode == .shown, context.saved[\.focus] == nil, context.saved[\.lists].isEmpty
      else { return }
      context.graph.later { binding.wrappedValue = value }
    }
  }

  /// Binds a control's focus to one value of a ``FocusState``.
  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    let values = binding.state.values
    let unfocused: Value = binding.state.unfocused
    return AnyView { context, nodes in
      let start: Int = nodes.count
      context.build(self, into: &nodes)
      guard context.screen.mode == .shown, let control = nodes[start...].flatMap(\.controls).first else {
        return
      }
      // Read the state here, so that setting it triggers a frame even if no body reads it.
      _ = values.wrappedValue
      let link = FocusLink(control: control) {
        let (wanted, actual) = values.wrappedValue
        guard wanted != actual, wanted == value || wanted == unfocused && actual == value else { return nil }
        values.wrappedValue.actual = wanted
        return wanted == value ? .take : .leave
      } report: { isFocused in
        guard isFocused != (values.wrappedValue.actual == value) else { return }
        values.wrappedValue = isFocused ? (value, value) : (unfocused, unfocused)
      }
      context.screen.layer.declared.focusLinks.append(link)
    }
  }
}
