extension View {
  /// Runs an action with each value of a type that a screen above gives to `dismiss(returning:)`.
  ///
  /// ```swift
  /// .onNavigationResult(of: Colour.self) { colour = $0 }
  /// ```
  ///
  /// Each value is delivered once, to the nearest screen that listens for its type, even across a relaunch.
  /// Apply this to the screen, not to a row of a list.
  public func onNavigationResult<Value: Codable>(
    of type: Value.Type, perform action: @escaping (Value) -> Void
  )
    -> some View
  {
    adjusting { context in
      let screen: Screen = context.screen
      let valueType: ValueType = ValueType.of(type)
      screen.declared.resultTypes.append(valueType.name)
      guard screen.isRunning, screen.memory[\.results][valueType.name] != nil else { return }
      context.graph.later {
        // Wait until the screen is restored, or restoring would overwrite the action's changes.
        guard !screen.graph.isHeld, let results = screen.memory[\.results].removeValue(forKey: valueType.name)
        else { return }
        screen.memory.store?.save()
        for json in results { (valueType.decode(json) as? Value).map(action) }
        screen.graph.stateDidChange()
      }
    }
  }
}

extension Screen {
  /// Stores a result on the nearest lower screen that listens for its type, to be delivered in its next walk.
  func sendBeneath(_ result: any Codable) {
    let type: ValueType = ValueType.of(type(of: result))
    guard let json = type.encode(result) else { return }
    func offer(to saved: SavedScreen) -> Bool {
      guard saved[\.resultTypes].contains(type.name) else { return false }
      saved[\.results][type.name, default: []].append(json)
      return true
    }
    var above: Screen = self
    while true {
      var next: Screen? = above.parent ?? above.presenter?.layer.front
      if let level = above.ownLevel, let screens = level.navigator?.screens {
        var entry: Entry? = level.entry?.parent
        while let lower = entry, !offer(to: lower.screen) { entry = lower.parent }
        if let entry { return screens.wake(entry) }
        next = level.entry == nil ? screens.site?.outer?.screen.beside(above) ?? next : screens.root.screen
      }
      guard let next else { return }
      if offer(to: next.memory.saved) { return next.observer.markChanged() }
      above = next
    }
  }

  /// This screen, if it is an earlier column of the split view that another is in.
  private func beside(_ other: Screen) -> Screen? { parent === other.parent ? self : nil }
}
