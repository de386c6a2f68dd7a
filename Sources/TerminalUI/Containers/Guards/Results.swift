extension View {
  /// Runs an action with each value of a type that a screen above gives to `dismiss(returning:)`.
  ///
  /// ```swift
  /// .onNavigationResult(of: Colour.self) { colour = $0 }
  /// ```
  ///
  /// Each value is delivered once, to the nearest screen that listens for its type, even across a relaunch.
  /// If several views there listen, it goes to the one around the link or button that opened the screen.
  public func onNavigationResult<Value: Codable>(
    of type: Value.Type, perform action: @escaping (Value) -> Void
  )
    -> some View
  {
    adjusting { context in
      let screen: Screen = context.screen
      let type: ValueType = ValueType.of(type)
      let address: String = type.addressPrefix + ViewID(context.position).text
      context.environment[.resultAddresses].append(address)
      screen.declared.resultTypes.append(type.name)
      guard screen.isRunning, !screen.saved[\.results].isEmpty else { return }
      context.graph.later { [isInRow = context.rowID != nil] in
        // Wait until the screen is restored, or restoring would overwrite the action's changes.
        guard !screen.graph.restorer.hasWrites else { return }
        // An app update can change a listener's address, so a screen's only listener ignores the address.
        let isSole: Bool = screen.mode == .shown && screen.declared.resultTypes.count { $0 == type.name } == 1
        let keys: [String] = screen.saved[\.results].keys.sorted().filter {
          $0 == address || !isInRow && ($0 == type.name || isSole && $0.hasPrefix(type.addressPrefix))
        }
        let results: [String] = keys.flatMap { screen.saved[\.results].removeValue(forKey: $0) ?? [] }
        guard !results.isEmpty else { return }
        screen.store?.save()
        for json in results { (type.decode(json) as? Value).map(action) }
      }
    }
  }
}

extension ValueType {
  /// The start of a listener's address, which ends with the listener's position on its screen.
  fileprivate var addressPrefix: String { name + "\n" }
}

extension LibraryKey<[String]> {
  /// The addresses of the result listeners around a view, outermost first.
  static let resultAddresses: LibraryKey = LibraryKey([], reach: .screen)
}

extension Context {
  /// Wraps a button's action so that results from whatever it opens go to the listeners around the button.
  func addressingResults(_ action: @escaping () -> Void) -> () -> Void {
    let addresses: [String] = environment[.resultAddresses]
    guard !addresses.isEmpty else { return action }
    return { [graph, saved = screen.saved] in
      graph.asker = (saved, addresses)
      action()
    }
  }
}

extension ViewGraph {
  /// Saves which listeners get the results of a screen that has just been pushed or presented.
  func addressResults() {
    asker?.screen[\.resultAddresses] = asker?.addresses ?? []
  }
}

extension Screen {
  /// Stores a result on the nearest lower screen that listens for its type, to be delivered in its next walk.
  func sendBeneath(_ result: any Codable) {
    let type: ValueType = ValueType.of(type(of: result))
    guard let json = type.encode(result) else { return }
    func offer(to saved: SavedScreen) -> Bool {
      let address: String? = saved[\.resultAddresses].last { $0.hasPrefix(type.addressPrefix) }
      guard address != nil || saved[\.resultTypes].contains(type.name) else { return false }
      saved[\.results][address ?? type.name, default: []].append(json)
      return true
    }
    var above: Screen = self
    while true {
      var next: Screen? = above.parent ?? above.presenter?.layer.front
      if let level = above as? StackLevel, let screens = level.navigator?.screens {
        let beneath: [Entry] = screens.path.truncated(to: level.depth - 1).entries
        if let entry = beneath.last(where: { offer(to: $0.screen) }) { return screens.wake(entry) }
        next = level.entry == nil ? screens.site?.outer?.beside(above) ?? next : screens.root
      }
      guard let next else { return }
      if offer(to: next.saved) { return next.observer.markChanged() }
      above = next
    }
  }

  /// Returns this screen if it has the same parent as `other`, as two columns of a split view do.
  private func beside(_ other: Screen) -> Screen? { parent === other.parent ? self : nil }
}
