extension Publisher {
  /// Wraps the publisher in a type-erased one.
  public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> {
    self as? AnyPublisher<Output, Failure> ?? AnyPublisher(source: source, subscribe: sink)
  }

  /// Each value, transformed.
  public func map<New>(_ transform: @escaping (Output) -> New) -> AnyPublisher<New, Failure> {
    AnyPublisher(source: source) { receive in sink { receive(transform($0)) } }
  }

  /// The non-nil results of transforming each value.
  public func compactMap<New>(_ transform: @escaping (Output) -> New?) -> AnyPublisher<New, Failure> {
    AnyPublisher(source: source) { receive in sink { transform($0).map(receive) } }
  }

  /// The values that pass a test.
  public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
    AnyPublisher(source: source) { receive in sink { if isIncluded($0) { receive($0) } } }
  }

  /// The values after the first few.
  public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
    AnyPublisher(source: source) { receive in
      var left: Int = count
      return sink { if left > 0 { left -= 1 } else { receive($0) } }
    }
  }

  /// The values that differ from the one before.
  public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
    AnyPublisher(source: source) { receive in
      var last: Output?
      return sink { if exchange(&last, with: $0) != $0 { receive($0) } }
    }
  }

  /// The latest values of two publishers, once each has sent one.
  public func combineLatest<Other: Publisher>(_ other: Other) -> AnyPublisher<(Output, Other.Output), Failure>
  {
    AnyPublisher(source: [source, other.source]) { receive in
      var latest: (Output?, Other.Output?)
      func send() { if case (let first?, let second?) = latest { receive((first, second)) } }
      let first: AnyCancellable = sink {
        latest.0 = $0
        send()
      }
      let second: AnyCancellable = other.sink {
        latest.1 = $0
        send()
      }
      return AnyCancellable { for part in [first, second] { part.cancel() } }
    }
  }

  /// Delivers the values asynchronously on the scheduler's queue.
  ///
  /// None arrives after a cancellation.
  public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    passingOn { deliver in scheduler.queue.async(execute: deliver) }
  }

  /// Delivers a value only after `delay` has passed without a newer one.
  public func debounce(for delay: Duration, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    debounce(for: delay / .seconds(1), scheduler: scheduler)
  }

  /// Delivers a value only after `seconds` have passed without a newer one.
  public func debounce(for seconds: Double, scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
    AnyPublisher(source: source) { receive in
      var pending: DispatchWorkItem?
      return passingOn { deliver in
        exchange(&pending, with: deliver)?.cancel()
        scheduler.queue.asyncAfter(deadline: .now() + seconds, execute: deliver)
      }
      .sink(receiveValue: receive)
    }
  }

  /// The values, each delivered when `schedule` says, unless the subscription has ended by then.
  private func passingOn(by schedule: @escaping (DispatchWorkItem) -> Void) -> AnyPublisher<Output, Failure> {
    AnyPublisher(source: source) { receive in
      let gate = AnyCancellable {}
      let upstream: AnyCancellable = sink { value in
        schedule(DispatchWorkItem { if gate.isActive { receive(value) } })
      }
      return AnyCancellable { for part in [gate, upstream] { part.cancel() } }
    }
  }

  /// Calls a closure with each value.
  ///
  /// The first closure is never called, since no publisher here ends.
  public func sink(
    receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void,
    receiveValue: @escaping (Output) -> Void
  ) -> AnyCancellable {
    sink(receiveValue: receiveValue)
  }

  /// Writes each value to a `@Published` property, for as long as that exists.
  public func assign(to published: inout Published<Output>.Publisher) {
    published.follow?(AnyPublisher(source: source, subscribe: sink))
  }

  /// Writes each value to a property.
  public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root)
    -> AnyCancellable
  {
    sink { object[keyPath: keyPath] = $0 }
  }

  /// Keeps up to `size` values that a `for await` over `values` has yet to read.
  public func buffer(size: Int, prefetch: Ignored, whenFull: Ignored) -> Publishers.Buffer<Self> {
    AnyPublisher(source: source, buffer: (size, whenFull == .dropNewest), subscribe: sink)
  }

  /// The values, for `for await`.
  public var values: AsyncPublisher<Self> { AsyncPublisher(publisher: self) }
}

/// The names of Combine's operator types.
public enum Publishers {
  /// The result of `buffer`.
  public typealias Buffer<Upstream: Publisher> = AnyPublisher<Upstream.Output, Upstream.Failure>
}

/// Where values are delivered.
public protocol Scheduler {
  /// The queue that does it.
  var queue: DispatchQueue { get }
}

extension DispatchQueue: Scheduler {
  /// The queue itself.
  public var queue: DispatchQueue { self }
}

extension RunLoop: Scheduler {
  /// The main queue, since no run loop runs in a terminal app.
  public var queue: DispatchQueue { .main }
}

/// A publisher's values as an asynchronous sequence.
public struct AsyncPublisher<Upstream: Publisher>: AsyncSequence {
  /// Reads the values, of which none is dropped unless a `buffer` says so.
  public struct Iterator: AsyncIteratorProtocol {
    /// Carries a non-`Sendable` value through the stream; only the app's code uses it on either side.
    fileprivate struct Parcel: @unchecked Sendable {
      let value: Upstream.Output
    }

    fileprivate var parcels: AsyncStream<Parcel>.Iterator
    fileprivate let subscription: AnyCancellable

    /// Waits for the next value, or returns nil once the task is cancelled.
    public mutating func next() async -> Upstream.Output? { await parcels.next()?.value }

    /// Waits for the next value without leaving an actor.
    public mutating func next(isolation actor: isolated (any Actor)?) async -> Upstream.Output? {
      await parcels.next(isolation: actor)?.value
    }
  }

  let publisher: Upstream

  /// Subscribes.
  public func makeAsyncIterator() -> Iterator {
    let (stream, continuation) = AsyncStream<Iterator.Parcel>.makeStream(
      bufferingPolicy: publisher.eraseToAnyPublisher().buffer.map {
        $0.dropsNewest ? .bufferingOldest($0.size) : .bufferingNewest($0.size)
      } ?? .unbounded)
    let subscription: AnyCancellable = publisher.sink { continuation.yield(Iterator.Parcel(value: $0)) }
    return Iterator(parcels: stream.makeAsyncIterator(), subscription: subscription)
  }
}
