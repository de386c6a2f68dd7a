extension Timer {
  /// Returns a publisher that sends the current date at each interval while it has a subscriber.
  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on: RunLoop, in: RunLoop.Mode
  ) -> AnyPublisher<Date, Never> {
    let connection = TimerConnection(interval: interval)
    return AnyPublisher(source: connection) { receive in
      let timer: any DispatchSourceTimer = DispatchSource.makeTimerSource(queue: .main)
      timer.schedule(deadline: .now() + interval, repeating: interval)
      timer.setEventHandler { if connection.isCancelled { timer.cancel() } else { receive(Date()) } }
      timer.activate()
      return AnyCancellable(timer.cancel)
    }
  }
}

extension AnyPublisher where Output == Date {
  /// Returns the timer unchanged, since it already starts with its first subscriber.
  public func autoconnect() -> AnyPublisher { self }

  /// The timer, for `timer.upstream.connect().cancel()`.
  public var upstream: AnyPublisher { self }

  /// Returns a value whose `cancel()` stops the timer.
  public func connect() -> any Cancellable { source.base as? TimerConnection ?? TimerConnection(interval: 0) }
}

/// The cancellation state of one timer.
///
/// Running timers with the same interval compare equal, so that recreating a view does not restart its timer.
@Observable
private final class TimerConnection: Cancellable, Hashable {
  private let interval: TimeInterval
  private(set) var isCancelled: Bool = false

  init(interval: TimeInterval) {
    self.interval = interval
  }

  static func == (left: TimerConnection, right: TimerConnection) -> Bool {
    left === right || left.interval == right.interval && !left.isCancelled && !right.isCancelled
  }

  func hash(into hasher: inout Hasher) { hasher.combine(interval) }

  func cancel() { isCancelled = true }
}
