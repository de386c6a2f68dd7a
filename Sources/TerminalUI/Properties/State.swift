/// A value that a view owns for as long as it is on a screen of the stack.
///
/// It can hold an `@Observable` object, whose properties then bind as `$object.path`.
@propertyWrapper @MainActor @preconcurrency
public struct State<Value> {
  @MainActor private final class Storage: StateStorage {
    let initialValue: () -> Value
    /// Nil until the value is first read or written.
    var value: Value?
    let signal: Signal = Signal()
    /// Whether a `BodyNode` already owns this storage.
    var isClaimed: Bool = false
    var isSecret: Bool = false
    weak var holder: DraftHolder<Value>?
    var field: ViewType.Field?

    init(_ initialValue: @escaping () -> Value) {
      self.initialValue = initialValue
    }

    var name: String { field.map { "\($0.owner.name).\($0.name.dropFirst())" } ?? "" }
    var anyValue: Any? { value.map { $0 } }
    var isLibrarys: Bool { field?.owner.isLibrarys != false }
  }

  private var storage: Storage

  /// Creates state with an initial value.
  ///
  /// The value is computed each time that the view is made, and only the first one is kept.
  public init(wrappedValue: Value) {
    self.init(making: { wrappedValue })
    storage.value = wrappedValue
  }

  /// Creates state with an initial value, from a view's initialiser.
  public init(initialValue: Value) {
    self.init(wrappedValue: initialValue)
  }

  /// Creates state whose initial value is computed only when it is first needed.
  package init(making initialValue: @escaping () -> Value) {
    storage = Storage(initialValue)
  }

  /// The value.
  ///
  /// Setting it redraws the screen.
  public var wrappedValue: Value {
    get {
      storage.signal.read()
      if let value = storage.value { return value }
      let initial: Value = storage.initialValue()
      storage.value = initial
      return initial
    }
    nonmutating set {
      let old: Value? = exchange(&storage.value, with: newValue)
      if let old, isSame(old, newValue) { return }
      storage.signal.send()
      // Forward undoes a Cancel button, even one that clears the text as it closes the screen.
      guard let holder = storage.holder,
        holder.screen.graph.user.press?.kind != .cancel || holder.isBeneathPress
      else { return }
      holder.draft.follow()
    }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    var binding = Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
    binding.location = BindingLocation(storage)
    return binding
  }
}

extension State: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    if let kept = node.states[context.identity] as? Storage {
      storage = kept
      return
    }
    // The first node adopts the storage, with any value that the view's initialiser set. If the same view
    // value is used again elsewhere, that node gets fresh storage.
    if storage.isClaimed { storage = Storage(storage.initialValue) }
    storage.isClaimed = true
    node.states[context.identity] = storage
    storage.field = field
    guard !(Value.self is AnyClass) else { return }
    node.pendingDrafts.append { [self] view in
      let context: Context = view.property(field.number, named: field.name)
      let name: SavedName = context.name("state", titled: storage.name)
      let holder = DraftHolder(.property, named: name, of: projectedValue, as: .anyValue, in: context)
      storage.holder = holder
      return holder
    }
  }
}
