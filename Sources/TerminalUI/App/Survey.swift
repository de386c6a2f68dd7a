import Terminal

/// What a window shows and offers at one moment, for `Pilot.explore`.
package struct Survey {
  /// Something that one key does from here.
  package struct Action {
    package enum Kind {
      case link, button, submission, tab
      /// A destructive button, or one in a dialog.
      case risky
    }

    /// The same whenever the same control is met.
    package let id: String
    package let key: Key
    package let kind: Kind
    /// Whether it belongs to a screen around this one, and so is offered on many.
    package let isShared: Bool

    package init(id: String, key: Key, kind: Kind, isShared: Bool = false) {
      self.id = id
      self.key = key
      self.kind = kind
      self.isShared = isShared
    }
  }

  /// A `ForEach` of more rows than this is sampled, by its first rows and its last.
  package static let mostRows: Int = 12
  package static let firstRows: Int = 3

  /// The titles of the tabs that show, outermost first.
  package let tabs: [String]
  /// The titles of the screens on the way here.
  package let trail: [String]
  /// How many screens and sheets Back would have to close.
  package let depth: Int
  /// The same for screens that the same code has made, whatever their data.
  package let shape: String
  /// The lines of the uppermost layer.
  package let lines: [String]
  /// The texts of the fields in view, apart from secret ones.
  package let texts: [String]
  package let actions: [Action]
  /// Tells the focused control from the others on the screen.
  package let stop: String
  /// The keys that go on to the next control.
  package let onward: [Key]
  package let field: (title: String, isSecret: Bool, takesNumber: Bool)?
  package let isDialog: Bool
  package let isTransient: Bool
  /// Whether one of the app's tasks is running.
  package let isBusy: Bool
  package let isLoading: Bool
  /// Whether a control here may need text that only a person knows.
  package let needsKnowledge: Bool
  package let isAsking: Bool
  /// Why a placeholder shows in the place of a screen.
  package let fault: String?
  package let saves: Bool
  /// The properties that the buttons which opened these screens also changed.
  package let changedState: [String]
  package let status: String?
  package let warnings: [String]
  /// Whether saved state was withheld, in case it is another person's.
  package let isRefused: Bool
}

extension Window {
  package var survey: Survey? { frame.map { Survey(of: $0, in: self) } }
}

@MainActor
extension Survey {
  fileprivate init(of frame: DrawnFrame, in window: Window) {
    let graph: ViewGraph = window.graph
    let focus: Focus = frame.focus
    let screens: [Screen] = Array(sequence(first: frame.layer) { $0.presenter?.layer }).reversed().flatMap(
      \.chain)
    let stacks: [Navigator] = screens.compactMap { ($0 as? StackLevel)?.navigator }
    let inView: [Control] = focus.controls.flatMap(\.inView)
    let pages: [SavedScreen] = screens.map(\.saved) + stacks.flatMap(\.saved.path.entries).map(\.screen)
    let tabs: [TabContainer] = screens.compactMap { $0.activeContainer as? TabContainer }
    let titles: [String] = screens.filter { $0.parent == nil }.flatMap { layer in
      layer.isDialog ? ["a dialog"] : layer.trail.flatMap { (0..<$0.count).map($0.title) }
    }
    (self.tabs, trail) = (tabs.map { $0.items[$0.chosen].label }, titles)
    depth = stacks.reduce(0) { $0 + $1.depth } + screens.count { $0.presenter != nil }
    shape = Self.shape(of: frame.front, with: focus.controls, inTabs: tabs.map { $0.items[$0.chosen].key })
    lines = (frame.area.y..<frame.area.maxY).map {
      String(cells: frame.canvas.buffer.row($0).dropFirst(frame.area.x).prefix(frame.area.width))
    }
    texts = inView.compactMap { $0 as? FieldNode }.filter { !$0.isConcealed && $0.objection == nil }
      .map { ($0 as? LineFieldNode)?.restingText ?? $0.text }
    stop =
      "\(focus.focused?.id.text ?? "") \((focus.focused as? ListNode)?.selection ?? 0) \(focus.focused?.target.id.text ?? "")"
    actions = Self.actions(of: frame, at: stop)
    onward = focus.focused?.onward ?? [.tab]
    field = (focus.field as? FieldNode).map {
      ($0.title, $0.isConcealed, ($0 as? LineFieldNode)?.restingText != nil)
    }
    isDialog = frame.isDialog
    isTransient = pages.contains { $0[\.isTransient] }
    isBusy = window.tasks.areAlive
    let isWorking: Bool = frame.front.allNodes.contains { ($0 as? TaskNode)?.isWorking == true }
    isLoading =
      isBusy && frame.front.declared.isLoading || isWorking && inView.allSatisfy { $0.kind == .scroll }
    needsKnowledge = frame.front.hasSecretField || frame.front.declared.hasDisabledButton
    isAsking = graph.leaving.question != nil
    fault =
      frame.front.declared.fault
      ?? graph.notices.current.first { $0.text.hasPrefix(Notices.cannotHold) }.map { $0.text + "." }
    saves = graph.stores.savesAll
    changedState = Set(pages.flatMap { $0[\.opening.changes].keys }).sorted()
    status = graph.stores.status?.text
    warnings = graph.notices.current.filter(\.isProblem).map(\.text)
    isRefused = warnings.contains(Notices.anotherAccount)
  }

  private static func shape(of front: Screen, with controls: [Control], inTabs tabs: [String]) -> String {
    let entry: Entry? = (front as? StackLevel)?.entry
    let route: String? = entry?.value.flatMap { value in
      let mirror = Mirror(reflecting: value)
      return mirror.displayStyle == .enum ? mirror.children.first?.label ?? "\(value)" : nil
    }
    let views: [String] = front.allNodes.compactMap { ($0 as? BodyNode)?.viewType }.map { "\($0)" }
    let fixed: [String] = (controls + controls.flatMap(\.inView)).filter { $0.site.row == nil }
      .compactMap { $0 is ListNode ? ($0.isEmpty ? nil : "list") : $0.id.text }
    // Each link that is written out has a view of its own.
    let link: String? =
      entry?.screen[\.opening.link]?.row == nil && entry?.pushedView?.row == nil
      ? entry?.pushedView?.source : nil
    let column: Int? = front.layer.leaves.firstIndex { $0 === front }
    let modal: ViewID? = front.presenter?.layer.declared.modals.first {
      $0.front === front && front.isDialog
    }?.id
    let own: [String?] = [
      entry?.typeName, route, link, modal?.text,
      "\(front.nesting) \(column ?? 0) \(front.declared.hidesBack)",
    ]
    return (tabs + own.compactMap { $0 } + Set(views + fixed).sorted()).joined(separator: " ")
  }

  private static func actions(of frame: DrawnFrame, at stop: String) -> [Action] {
    var actions: [Action] = []
    if let focused = frame.focus.focused, focused.action ?? focused.target.action != nil,
      focused.target.isSampled
    {
      let kind: Action.Kind? = (focused.target as? ButtonNode).map { Action.Kind($0.pressKind) }
      actions.append(Action(id: stop, key: .enter, kind: kind ?? (frame.field == nil ? .link : .submission)))
    }
    let own: [String] = frame.front.shortcuts.map(\.help)
    for binding in frame.keys.working(where: \.isEnabled) {
      guard binding.isButton, let key = binding.keys.first else { continue }
      actions.append(
        Action(
          id: binding.help, key: key, kind: binding.isDestructive ? .risky : .button,
          isShared: !own.contains(binding.help)))
    }
    for case let tabs as TabContainer in frame.layer.chain.compactMap(\.activeContainer) {
      for index in tabs.items.indices where index != tabs.chosen {
        let key: Key = .character(tabs.isNested || index > 8 ? ">" : Character("\(index + 1)"))
        guard frame.keys[key] != nil, key != .character(">") || index == tabs.chosen + 1 else { continue }
        actions.append(Action(id: tabs.id.text + tabs.items[index].key, key: key, kind: .tab, isShared: true))
      }
    }
    return actions
  }
}

extension Survey.Action.Kind {
  fileprivate init(_ press: Press.Kind) {
    self = press == .link ? .link : press == .confirmation ? .risky : .button
  }
}

extension Control {
  fileprivate var isSampled: Bool {
    site.row.map { $0.count <= Survey.mostRows || $0.offset < Survey.firstRows || $0.offset == $0.count - 1 }
      != false
  }

  fileprivate var onward: [Key] {
    guard let list = self as? ListNode, let row = list.selection, stops.isEmpty || target === stops.last,
      list.rows.selectable(from: row + 1, step: 1) != nil
    else { return [.tab] }
    guard let run = list.rows.run(at: row), run.count > Survey.mostRows,
      row == run.lowerBound + Survey.firstRows - 1
    else { return [.down] }
    let after: Int = list.rows.count - run.upperBound
    return (target.kind == .field ? [.pageDown] : [.end])
      + repeatElement(.up, count: after < Survey.mostRows ? after : 0)
  }
}
