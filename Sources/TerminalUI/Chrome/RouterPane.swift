import PlainFormats
import Terminal

/// The pane that `B` pins beside the screen: each level's type, JSON and cause, and the last moves.
@MainActor
struct RouterPane {
  /// The key in the root screen's storage that records that the pane is pinned.
  private static let storageKey: String = "TerminalUI.RouterPane"
  private static let narrowestWindow: Int = 80

  /// Nil if no stack is on screen.
  let stack: Navigator?
  /// Whether a sheet is over that stack.
  let hasSheet: Bool
  let moves: Moves

  static func isPinned(on app: Screen) -> Bool { app.saved[\.storage][storageKey] != nil }

  /// The pane's width in columns, or 0 if it is not pinned or the window is too narrow.
  static func width(on app: Screen, in window: Int) -> Int {
    window >= narrowestWindow && isPinned(on: app) ? min(window * 3 / 8, 46) : 0
  }

  static func toggle(on app: Screen) {
    guard isPinned(on: app) || app.graph.size.width + 2 * Canvas.margin >= narrowestWindow else {
      return app.graph.notices.post("The router pane needs \(narrowestWindow) columns", isProblem: true)
    }
    app.saved[\.storage][storageKey] = isPinned(on: app) ? nil : "pinned"
  }

  func draw(in area: Rect, on canvas: Canvas) {
    canvas.fill(Rect(x: area.x + 1, y: area.y, width: 1, height: area.height), with: Cell("│", Canvas.faint))
    let inner: Rect = area.inset(left: 3)
    let heading: [Cell] = [Cell]("Router", Style(.standard, .bold)) + [Cell]("  B hides", Canvas.faint)
    let recent: ArraySlice<Moves.Line> = moves.lines
    // The moves get a quarter of the height, and whatever the levels leave.
    let reserved: Int = recent.isEmpty || inner.height < 12 ? 0 : min(recent.count, inner.height / 4) + 2
    let over: [[Cell]] = hasSheet ? [[Cell]("+ a sheet", Style(Canvas.accent.hue, .bold))] : []
    var lines: [[Cell]] =
      [heading] + levels(width: inner.width, height: inner.height - 2 - reserved - over.count) + over
    if reserved > 0 {
      lines += [[], [Cell]("Last moves", Style(.standard, .bold))]
      lines += recent.suffix(inner.height).flatMap { self.lines(for: $0, width: inner.width) }.suffix(
        max(inner.height - 1 - lines.count, 0))
    }
    canvas.clipped(to: inner) {
      for (offset, line) in lines.enumerated() {
        canvas.write(line[...].truncated(to: inner.width), x: inner.x, y: inner.y + offset)
      }
      canvas.write([Cell](lastSave, Canvas.faint)[...], x: inner.x, y: inner.maxY - 1)
    }
  }

  private func lines(for move: Moves.Line, width: Int) -> [[Cell]] {
    guard let cause = move.cause else {
      return [Cell]("> " + move.text, Style(.yellow))[...].wrapped(to: width, limit: 3).map(Array.init)
    }
    let why = [Cell](cause.words, Canvas.faint)
    let what: ArraySlice<Cell> = [Cell](move.text)[...].truncated(to: max(width - why.count - 1, 1))
    return [what + repeatElement(.blank, count: max(width - what.count - why.count, 1)) + why]
  }

  private func reason(for depth: Int, in stack: Navigator) -> String? {
    guard depth > 0, depth <= stack.depth else { return nil }
    if depth == stack.depth, let stopped = stack.screens.gates.closed?.stopped {
      return "in place of \(stopped.kindName)"
    }
    switch stack.screens.causes[depth - 1] {
    case .restore: return "restored from disk"
    case .link: return "pushed by a link"
    case let cause: return "pushed by \(cause == .user("click") ? "a" : "the") \(cause.words)"
    }
  }

  private var lastSave: String {
    guard let store = stack?.store, !store.isReadOnly, let time = store.lastSave else { return "Not saved" }
    let date = Date(timeIntervalSince1970: Double(time))
    let isRecent: Bool = Date.now.timeIntervalSince(date) < 12 * 3600
    return date.localTime(isRecent ? "Saved at %H:%M:%S" : "Saved on %Y-%m-%d")
  }

  /// The lines for as many levels as fit, root first.
  ///
  /// The current level is always included, and then the levels nearest to it.
  private func levels(width: Int, height: Int) -> [[Cell]] {
    guard let stack else { return [[Cell]("No stack is here", Canvas.faint)] }
    let future: NavigationPath = stack.visibleFuture
    var shown: ClosedRange<Int> = stack.depth...stack.depth
    var lines: [[Cell]] = level(stack.depth, of: future, in: stack, width: width)
    for distance in 1...max(height, 1) {
      for depth in [stack.depth - distance, stack.depth + distance] where (0...future.count).contains(depth) {
        let more: [[Cell]] = level(depth, of: future, in: stack, width: width)
        guard lines.count + more.count <= height,
          depth == shown.lowerBound - 1 || depth == shown.upperBound + 1
        else { continue }
        lines = depth < stack.depth ? more + lines : lines + more
        shown = min(depth, shown.lowerBound)...max(depth, shown.upperBound)
      }
    }
    return Array(lines.prefix(max(height, 0)))
  }

  private func level(_ depth: Int, of future: NavigationPath, in stack: Navigator, width: Int) -> [[Cell]] {
    let current: Int = stack.depth
    let entry: Entry? = future.entry(atDepth: depth)
    let style: Style =
      if depth == current {
        Style(Canvas.accent.hue, .bold)
      } else if depth > current {
        Canvas.faint
      } else {
        Style()
      }
    let number: [Cell] = [Cell]("\(depth.grouped) ", depth == current ? style : Canvas.faint)
    let remark: [Cell] = [Cell](depth > current ? " forward" : "", Canvas.faint)
    let isView: Bool = entry?.isPushedView == true
    var type = [Cell](isView ? "a view" : entry?.typeName ?? "root", style)
    // Truncate at the start, because the type's own name matters more than its module's.
    if case let room = max(width - number.count - remark.count, 1), type.count > room {
      type = [Cell("…", style)] + type.suffix(room - 1).drop(while: \.isContinuation)
    }
    var json: [Cell] = []
    let hasValue: Bool = !isView && (depth != current || !stack.screens.isGated)
    json.append(
      (hasValue ? entry : nil).map { $0.json ?? "not Codable" } ?? "",
      depth > current ? Canvas.faint : Style(.green),
      limit: 2 * width)
    let room: Int = max(width - number.count, 1)
    let value: [ArraySlice<Cell>] = [json.prefix(room), json.dropFirst(room).truncated(to: room)].filter {
      !$0.isEmpty
    }
    let indent = [Cell](repeating: .blank, count: number.count)
    let heading: [Cell] = number + type + remark
    let why: [[Cell]] = reason(for: depth, in: stack).map { [indent + [Cell]($0, Canvas.faint)] } ?? []
    return [heading] + value.map { indent + Array($0) } + why
  }
}

extension View {
  /// Shows the router pane from the start, as if the user had pressed `B`, in a window that is wide enough.
  public func startsWithRouterPane(_ isWanted: Bool = true, fromColumns columns: Int = 80) -> some View {
    AnyView { context, nodes in
      let graph: ViewGraph = context.graph
      let pinning: some View = onAppear {
        guard isWanted, graph.user.events == 0, graph.size.width + 2 * Canvas.margin >= columns,
          !RouterPane.isPinned(on: graph.root)
        else { return }
        RouterPane.toggle(on: graph.root)
        graph.invalidate()
      }
      context.build(pinning, into: &nodes)
    }
  }
}
