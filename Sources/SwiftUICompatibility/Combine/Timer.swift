extension Timer {
  /// Sends the current date at each interval, once it is connected.
  @Observable
  public final class TimerPublisher: Publisher, Cancellable, @unchecked Sendable {
    /// The timer never fails.
    public typealias Failure = Never

    fileprivate let interval: TimeInterval
    fileprivate private(set) var isCancelled: Bool = false
    private let ticks: PassthroughSubject<Date, Never> = PassthroughSubject()
    @ObservationIgnored private var connection: AnyCancellable?

    fileprivate init(interval: TimeInterval) {
      self.interval = interval
    }

    /// Calls a closure at each interval while the timer is connected, for as long as the result is kept.
    public func sink(receiveValue: @escaping (Date) -> Void) -> AnyCancellable {
      let subscription: AnyCancellable = ticks.sink(receiveValue: receiveValue)
      return AnyCancellable { withExtendedLifetime(self, subscription.cancel) }
    }

    /// Starts the timer, and returns what stops it.
    @discardableResult
    public func connect() -> any Cancellable {
      connection = connection ?? repeating(every: interval) { [ticks] in ticks.send(.now) }
      return self
    }

    /// Stops the timer.
    public func cancel() {
      connection = nil
      isCancelled = true
    }

    /// Returns a publisher that runs the timer for as long as it has a subscriber.
    public func autoconnect() -> Publishers.Autoconnect<TimerPublisher> {
      Publishers.Autoconnect(upstream: self)
    }
  }

  /// Returns a publisher that sends the current date at each interval, once it is connected.
  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on: RunLoop, in: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval)
  }

  /// Creates a timer that fires on the main actor, even in a test, where no run loop runs.
  @discardableResult @preconcurrency
  public static func scheduledTimer(
    withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
    RunLoop.main.add(timer, forMode: .default)
    return timer
  }
}

extension WindowGroup {
  package static func runMainLoop() {
    while RunLoop.main.run(mode: .default, before: .distantFuture) {}
  }
}

extension RunLoop {
  /// Fires a timer on the main queue, which unlike a run loop also runs in a test.
  public func add(_ timer: Timer, forMode mode: RunLoop.Mode) {
    nonisolated(unsafe) let timer: Timer = timer
    @Sendable func fire(at time: DispatchWallTime) {
      DispatchQueue.main.asyncAfter(wallDeadline: time) {
        guard timer.isValid else { return }
        timer.fire()
        if timer.timeInterval > 0 { fire(at: max(time + timer.timeInterval, .now())) }
      }
    }
    fire(at: .now() + min(timer.fireDate.timeIntervalSinceNow, 1e9))
  }
}

extension Publishers {
  /// A timer that runs for as long as it has a subscriber.
  public struct Autoconnect<Upstream: Timer.TimerPublisher>: Publisher, DerivedPublisher {
    /// The timer never fails.
    public typealias Failure = Never

    /// The timer, for `timer.upstream.connect().cancel()`.
    public let upstream: Upstream

    /// Running timers of one interval count as the same, so that making a view anew does not restart its timer.
    var source: AnyHashable { upstream.isCancelled ? ObjectIdentifier(upstream) : upstream.interval }

    /// Calls a closure at each interval, for as long as the result is kept.
    public func sink(receiveValue: @escaping (Date) -> Void) -> AnyCancellable {
      repeating(every: upstream.interval) { if !upstream.isCancelled { receiveValue(.now) } }
    }
  }
}

private func repeating(every interval: TimeInterval, _ action: @escaping () -> Void) -> AnyCancellable {
  let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
  timer.schedule(deadline: .now() + interval, repeating: interval)
  timer.setEventHandler(handler: action)
  timer.activate()
  return AnyCancellable(timer.cancel)
}
