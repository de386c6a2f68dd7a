import Synchronization

/// What an ``ObservableObject`` sends before it changes.
public typealias ObservableObjectPublisher = PassthroughSubject<Void, Never>

/// A model whose `@Published` properties redraw the views that use it.
public protocol ObservableObject: AnyObject {
  /// Sends before any published property changes.
  var objectWillChange: ObservableObjectPublisher { get }
}

extension ObservableObject {
  /// A publisher that lasts as long as the object.
  public var objectWillChange: ObservableObjectPublisher { ObjectPublishers.publisher(of: self) }
}

/// Keeps a publisher for each object, which a protocol cannot store in the object itself.
private enum ObjectPublishers {
  private struct Item: @unchecked Sendable {
    weak var object: AnyObject?
    let publisher: ObservableObjectPublisher
  }

  private static let table: Mutex<(items: [ObjectIdentifier: Item], sweepAt: Int)> = Mutex(([:], 64))

  static func publisher(of object: AnyObject) -> ObservableObjectPublisher {
    let key = ObjectIdentifier(object)
    // Check that the entry's object is alive, because a new object can reuse a freed one's address.
    if let item = table.withLock({ $0.items[key] }), item.object != nil { return item.publisher }
    let item = Item(object: object, publisher: ObservableObjectPublisher())
    table.withLock { table in
      table.items[key] = item
      guard table.items.count > table.sweepAt else { return }
      table.items = table.items.filter { $0.value.object != nil }
      table.sweepAt = 2 * table.items.count + 64
    }
    return item.publisher
  }
}

/// A property of an ``ObservableObject`` that announces its changes.
@propertyWrapper
public struct Published<Value>: WrappedProperty {
  /// Sends the current value, and then each new one before it is stored.
  public typealias Publisher = AnyPublisher<Value, Never>

  private final class Storage {
    var value: Value
    let changes: PassthroughSubject<Value, Never> = PassthroughSubject()
    /// The object that has the property, once the property has been used.
    weak var owner: AnyObject?
    /// The subscriptions of `assign(to:)`.
    var sources: [AnyCancellable] = []

    init(_ value: Value) {
      self.value = value
    }

    func set(_ new: Value) {
      (owner as? any ObservableObject)?.objectWillChange.send()
      changes.send(new)
      value = new
      // Notify again, in case this is a background thread and a frame was made before the value was stored.
      changes.notifyObservers()
    }
  }

  private let storage: Storage

  package var storedValue: Any { storage.value }

  /// Creates the property.
  public init(wrappedValue: Value) {
    storage = Storage(wrappedValue)
  }

  /// Creates the property from an initialiser.
  public init(initialValue: Value) {
    storage = Storage(initialValue)
  }

  /// The value, which only a class can hold.
  @available(*, unavailable, message: "@Published is only for a class's properties")
  public var wrappedValue: Value {
    get { fatalError() }
    set { fatalError() }
  }

  /// The values over time, reached with `$`.
  public var projectedValue: Publisher {
    get {
      var publisher = Publisher(source: storage.changes.source) { [storage] receive in
        receive(storage.value)
        return storage.changes.sink(receiveValue: receive)
      }
      publisher.follow = { [storage] source in
        let subscription: AnyCancellable = source.sink { [weak storage] in storage?.set($0) }
        storage.sources.append(subscription)
      }
      return publisher
    }
    // `assign(to: &$value)` needs a setter to compile, but does its work through `follow`.
    set {}
  }

  /// Reads and writes the value for the object that holds it.
  public static subscript<Object: AnyObject>(
    _enclosingInstance object: Object, wrapped _: ReferenceWritableKeyPath<Object, Value>,
    storage keyPath: ReferenceWritableKeyPath<Object, Published>
  ) -> Value {
    get {
      let storage: Storage = object[keyPath: keyPath].storage
      if storage.owner == nil { storage.owner = object }
      storage.changes.observe()
      return storage.value
    }
    set {
      let storage: Storage = object[keyPath: keyPath].storage
      storage.owner = object
      storage.set(newValue)
    }
  }
}
