/// Makes an unobservable value observable: its readers call `read`, and its writer calls `send`.
final class Signal: Observable, Sendable {
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  func read() {
    registrar.access(self, keyPath: \.self)
  }

  func send() {
    registrar.willSet(self, keyPath: \.self)
  }
}
