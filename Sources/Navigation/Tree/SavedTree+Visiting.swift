/// One step from a screen to a screen inside one of its containers.
package struct SavedStep {
  package enum Kind {
    case window, stack, level, tab, sheet
  }

  package let kind: Kind
  package let container: ViewID
  /// A tab's key or a level's value.
  package var child: String = ""
  package let screen: SavedScreen
  /// The stack, if the screen is its root.
  package var stack: SavedStack?

  /// Whether another window's step leads to the same screen there.
  func matches(_ other: SavedStep) -> Bool {
    kind == other.kind && container == other.container && child == other.child
  }
}

/// Is given the way to a screen, which ends with that screen.
package typealias SavedVisitor = ([SavedStep]) -> Void

extension SavedWindow {
  /// Visits every screen, including those of forward histories, hidden tabs and closed sheets.
  package func visit(_ visitor: SavedVisitor) {
    var way: [SavedStep] = []
    SavedStep(kind: .window, container: ViewID(""), screen: app).visit(from: &way, visitor)
    stack.visit(as: ViewID(""), from: &way, visitor)
  }
}

extension SavedScreen {
  /// Visits this screen and all inside it.
  package func visit(_ visitor: SavedVisitor) {
    var way: [SavedStep] = []
    SavedStep(kind: .window, container: ViewID(""), screen: self).visit(from: &way, visitor)
  }
}

extension SavedStack {
  /// Visits the screens of each of the stack's tabs, and all inside them.
  package func visit(_ visitor: SavedVisitor) {
    var way: [SavedStep] = []
    visit(as: ViewID(""), from: &way, visitor)
  }

  fileprivate func visit(as id: ViewID, from way: inout [SavedStep], _ visitor: SavedVisitor) {
    let step = SavedStep(kind: .stack, container: id, screen: root, stack: self)
    step.visit(from: &way, visitor)
    way.append(step)
    for entry in (awaited?.future ?? future).entries {
      SavedStep(kind: .level, container: id, child: entry.json ?? "", screen: entry.screen)
        .visit(from: &way, visitor)
    }
    way.removeLast()
    for tab in tabs.hidden { tab.visit(as: id, from: &way, visitor) }
  }
}

extension SavedStep {
  fileprivate func visit(from way: inout [SavedStep], _ visitor: SavedVisitor) {
    way.append(self)
    defer { way.removeLast() }
    let (stacks, panes, sheets) = screen.storage.withLock { ($0.stacks, $0.panes, $0.sheets) }
    visitor(way)
    for (id, stack) in stacks { stack.visit(as: id, from: &way, visitor) }
    for (id, panes) in panes {
      for (key, tab) in panes.screens {
        SavedStep(kind: .tab, container: id, child: key, screen: tab).visit(from: &way, visitor)
      }
    }
    for (id, sheet) in sheets {
      SavedStep(kind: .sheet, container: id, screen: sheet.screen).visit(from: &way, visitor)
    }
  }
}

extension [SavedStep] {
  /// The screen that the way leads to.
  package var screen: SavedScreen { self[count - 1].screen }
}
