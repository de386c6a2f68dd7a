import Terminal

// A stack's keys and breadcrumbs.
extension Navigator: Container {
  var front: Screen { screens.top.screen }

  var trail: [TrailPart] {
    let floor: Int = floor
    let covered = TrailPart(count: depth - floor) {
      self.title(atDepth: floor + $0)
    } jump: {
      self.perform(.pop(to: floor + $0), by: .user)
    }
    return [covered] + front.trail
  }

  var bindings: [KeyBinding] {
    let isWritable: Bool = !source.refusesWrites
    let canLeave: Bool = isWritable && !front.declared.hidesBack
    var bindings: [KeyBinding] = []
    if depth > floor { bindings.append(KeyBinding(.back, canLeave ? .essential : nil, action: back)) }
    if saved.future.count > depth, !screens.isGated, floor == 1 || !saved.root[\.isReplaced] {
      bindings.append(KeyBinding(.forward, isWritable ? .high : nil) { _ in self.forward() })
    }
    if depth > floor {
      bindings.append(
        KeyBinding(.root, canLeave ? .low : nil) { _ in self.perform(.pop(to: self.floor), by: .user) })
    }
    return bindings + tabBindings
  }

  func title(atDepth depth: Int) -> String {
    path.entry(atDepth: depth).map(screens.title(of:)) ?? screens.root.screen.shownTitle
  }

  /// The path with its forward history, as far as panels may name their screens.
  var visibleFuture: NavigationPath {
    screens.isGated ? path : screens.ungatedPart(of: saved.future, above: depth)
  }

  /// What to call the top screen of another stack, such as a hidden tab.
  func topTitle(of other: NavigationPath) -> String {
    screens.ungatedPart(of: other).count < other.count
      ? GateFinder.title : other.top?.savedTitle ?? title(atDepth: 0)
  }

  private func forward() {
    perform(.forward(to: depth + 1), by: .user)
  }

  private func back(by key: Key) {
    let before: Int = depth
    perform(.pop(to: before - 1), by: .user)
    guard key == .escape, depth < before else { return }
    graph.undoEscape = { [self] in
      forward()
      // The screen was never left, so its focus stays where it was.
      front.memory.arrival = nil
    }
  }
}

extension Screen {
  /// The level of a stack that this screen is, if it is one.
  var ownLevel: StackLevel? { environment[.stackLevel].flatMap { $0.screen === self ? $0 : nil } }

  /// The stacks on the way of the keys, outermost first.
  var stacks: [Navigator] { chain.compactMap(\.ownLevel?.navigator) }
}
