extension Timer {
  /// The date, once each interval while there is a subscriber.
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
  /// The timer, which starts with its first subscriber anyway.
  public func autoconnect() -> AnyPublisher { self }

  /// The timer, for `timer.upstream.connect().cancel()`.
  public var upstream: AnyPublisher { self }

  /// Returns what stops the timer.
  public func connect() -> any Cancellable { source.base as? TimerConnection ?? TimerConnection(interval: 0) }
}

/// The switch of one timer.
///
/// Running timers of one interval are equal, so that a view which is made again does not start its timer anew.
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
