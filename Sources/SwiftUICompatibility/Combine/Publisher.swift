/// A source of values over time.
///
/// This is the part of Combine that models use. It has no demand, and a publisher never fails or finishes.
public protocol Publisher<Output, Failure> {
  /// The type of the values.
  associatedtype Output
  /// Kept for Combine's spellings.
  associatedtype Failure: Error = Never

  /// Calls a closure with each value, for as long as the result is kept.
  func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

/// A publisher that passes on the values of another.
private protocol DerivedPublisher {
  var source: AnyHashable { get }
}

extension Publisher {
  /// Where the values first come from, which stays the same when a view's body builds its operators again.
  var source: AnyHashable {
    if let derived = self as? any DerivedPublisher { return derived.source }
    return Self.self is AnyClass ? ObjectIdentifier(self as AnyObject) : ObjectIdentifier(Self.self)
  }
}

/// A publisher of any kind.
public struct AnyPublisher<Output, Failure: Error>: Publisher, DerivedPublisher {
  let source: AnyHashable
  let subscribe: (@escaping (Output) -> Void) -> AnyCancellable

  /// Calls a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable { subscribe(receiveValue) }
}

/// A subscription, which ends when it is cancelled or no longer kept.
public final class AnyCancellable: Hashable, @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var action: (() -> Void)?

  /// Creates a subscription that a closure ends.
  public init(_ cancel: @escaping () -> Void) {
    action = cancel
  }

  deinit { cancel() }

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
  private let lock: NSLock = NSLock()
  private let registrar: ObservationRegistrar = ObservationRegistrar()
  private var receivers: [(id: UUID, receive: (Output) -> Void)] = []

  /// Creates a subject with no subscribers.
  public init() {}

  /// Sends a value.
  public func send(_ value: Output) {
    for receiver in lock.withLock({ receivers }) { receiver.receive(value) }
    notifyObservers()
  }

  /// Sends a signal that has no value.
  public func send() where Output == Void { send(()) }

  /// Calls a closure with each value, for as long as the result is kept.
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    let id = UUID()
    lock.withLock { receivers.append((id, receiveValue)) }
    return AnyCancellable { [self] in lock.withLock { receivers.removeAll { $0.id == id } } }
  }

  /// Has whatever is being evaluated hear of the next value.
  func observe() { registrar.access(self, keyPath: \.lock) }

  func notifyObservers() { registrar.withMutation(of: self, keyPath: \.lock) {} }
}
