import Terminal

// A stack's keys and breadcrumbs.
extension Navigator: Container {
  var front: Screen { screens.top }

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
    path.entry(atDepth: depth).map(screens.title(of:)) ?? screens.root.shownTitle
  }

  /// The path and its forward history, up to the first gated screen, which panels must not reveal.
  var visibleFuture: NavigationPath {
    screens.isGated ? path : screens.ungatedPart(of: saved.future, above: depth)
  }

  /// Returns the title of the top screen of another path, such as a hidden tab's.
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
      // Undoing Esc is not a new arrival, so leave the focus where it was.
      front.arrival = nil
    }
  }
}

extension Screen {

  /// The stacks that contain the front screen, outermost first.
  var stacks: [Navigator] { chain.compactMap { ($0 as? StackLevel)?.navigator } }
}
