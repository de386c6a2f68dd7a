import Synchronization

extension View {
  /// Runs an action with each value from a source, just after it is sent, for as long as the view exists.
  ///
  /// - Parameter source: What the values come from. When that changes, the view subscribes again.
  /// - Parameter subscribe: Returns a subscription that ends when it is released.
  package func receiving<Value>(
    from source: AnyHashable, subscribe: @escaping (@escaping (Value) -> Void) -> AnyObject,
    perform action: @escaping (Value) -> Void
  ) -> some View {
    adjusting { context in
      guard context.screen.isRunning else { return }
      let node: ReceiverNode<Value> = context.node { ReceiverNode() }
      node.action = action
      // Subscribe during the walk and not after it, so that the view receives what its `onAppear` sends.
      node.listen(to: source, by: subscribe)
    }
  }
}

private final class ReceiverNode<Value>: ViewNode {
  /// Carries a non-`Sendable` value to the main actor; only the app's code uses it on either side.
  private struct Parcel: @unchecked Sendable {
    let value: Value
  }

  var action: (Value) -> Void = { _ in }
  /// The values that wait for the main actor.
  private nonisolated let inbox: Mutex<[Parcel]> = Mutex([])
  private var subscription: (source: AnyHashable, token: AnyObject)?

  override var watchesWhileCovered: Bool { true }

  func listen(to source: AnyHashable, by subscribe: (@escaping (Value) -> Void) -> AnyObject) {
    guard source != subscription?.source else { return }
    let token: AnyObject = subscribe { @Sendable [weak self] in self?.receive(Parcel(value: $0)) }
    subscription = (source, token)
  }

  override func remove(_ reason: Removal) {
    subscription = nil
  }

  private nonisolated func receive(_ parcel: Parcel) {
    let isFirst: Bool = inbox.withLock { parcels in
      parcels.append(parcel)
      return parcels.count == 1
    }
    if isFirst { Task { @MainActor in deliver() } }
  }

  private func deliver() {
    let parcels: [Parcel] = inbox.withLock { exchange(&$0, with: []) }
    for parcel in parcels where subscription != nil { action(parcel.value) }
  }
}
