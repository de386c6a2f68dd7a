/// A source of values over time.
///
/// This is the part of Combine that models use. It has no demand, and a publisher never fails or finishes.
public protocol Publisher<Output, Failure> {
  /// The type of the values.
  associatedtype Output
  /// The error type, which exists only so that code written for Combine compiles.
  associatedtype Failure: Error = Never

  /// Calls a closure with each value, for as long as the result is kept.
  func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

/// A publisher that passes on the values of another.
protocol DerivedPublisher {
  var source: AnyHashable { get }
}

extension Publisher {
  /// Identifies the original publisher, and stays the same when a view's body rebuilds the operator chain.
  var source: AnyHashable {
    if let derived = self as? any DerivedPublisher { return derived.source }
    return Self.self is AnyClass ? ObjectIdentifier(self as AnyObject) : ObjectIdentifier(Self.self)
  }
}

/// A publisher of any kind.
public struct AnyPublisher<Output, Failure: Error>: Publisher, DerivedPublisher {
  let source: AnyHashable
  /// For a `@Published` property's publisher: makes the property follow another publisher.
  var follow: ((AnyPublisher<Output, Never>) -> Void)?
  /// From `buffer`: how many unread values `values` keeps, and whether it drops the newest or the oldest.
  var buffer: (size: Int, dropsNewest: Bool)?
  let subscribe: (@escaping (Output) -> Void) -> AnyCancellable

  /// Calls a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { subscribe(receiveValue) }
}

/// Something that can be stopped.
public protocol Cancellable {
  /// Stops it.
  func cancel()
}

/// A subscription, which ends when it is cancelled or no longer kept.
public final class AnyCancellable: Cancellable, Hashable, @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var action: (() -> Void)?

  /// Creates a subscription that a closure ends.
  public init(_ cancel: @escaping () -> Void) {
    action = cancel
  }

  /// Wraps something else that can be stopped.
  public convenience init(_ other: some Cancellable) {
    self.init(other.cancel)
  }

  deinit { cancel() }

  /// Whether the subscription has not ended.
  var isActive: Bool { lock.withLock { action != nil } }

  /// Whether two are the same subscription.
  public static func == (left: AnyCancellable, right: AnyCancellable) -> Bool { left === right }

  /// Hashes the subscription's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  /// Ends the subscription.
  public func cancel() { lock.withLock { action.take() }?() }

  /// Keeps the subscription in a set.
  public func store(in set: inout Set<AnyCancellable>) { set.insert(self) }

  /// Keeps the subscription in an array.
  public func store(in array: inout [AnyCancellable]) { array.append(self) }
}

/// Passes each value that it is sent to its subscribers.
public final class PassthroughSubject<Output, Failure: Error>: Publisher, Observable, @unchecked Sendable {
  private struct Receiver {
    weak var subscription: AnyCancellable?
    let id: UUID
    let receive: (Output) -> Void
  }

  private let lock: NSLock = NSLock()
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var receivers: [Receiver] = []

  /// Creates a subject with no subscribers.
  public init() {}

  /// Sends a value.
  public func send(_ value: Output) {
    // One subscriber may cancel another.
    for receiver in lock.withLock({ receivers }) where receiver.subscription?.isActive == true {
      receiver.receive(value)
    }
    notifyObservers()
  }

  /// Sends a signal that has no value.
  public func send() where Output == Void { send(()) }

  /// Calls a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    let id = UUID()
    let subscription = AnyCancellable { [self] in lock.withLock { receivers.removeAll { $0.id == id } } }
    lock.withLock { receivers.append(Receiver(subscription: subscription, id: id, receive: receiveValue)) }
    return subscription
  }

  /// Registers an observation, so that the view being evaluated is updated when the next value is sent.
  func observe() { registrar.access(self, keyPath: \.lock) }

  func notifyObservers() { registrar.withMutation(of: self, keyPath: \.lock) {} }
}

/// Holds a value, and sends it to each new subscriber and after each change.
public final class CurrentValueSubject<Output, Failure: Error>: Publisher, @unchecked Sendable {
  private let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()

  /// The value.
  public var value: Output { didSet { changes.send(value) } }

  /// Creates a subject with a first value.
  public init(_ value: Output) {
    self.value = value
  }

  /// Changes the value.
  public func send(_ value: Output) { self.value = value }

  /// Calls a closure with the value, now and after each change, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    receiveValue(value)
    return changes.sink(receiveValue: receiveValue)
  }
}

/// The names of Combine's subscriber types.
public enum Subscribers {
  /// How a publisher would end.
  public enum Completion<Failure: Error> {
    /// With no error.
    case finished
    /// With an error.
    case failure(Failure)
  }
}
