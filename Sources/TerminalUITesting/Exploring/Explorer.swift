import Terminal
import TerminalUI

/// Finds an app's screens, nearest first, by replaying keys from a first launch.
@MainActor
final class Explorer {
  /// The way to a place.
  struct Route {
    /// The keys, in runs that each end in an action.
    var steps: [[Key]] = []
    /// The screen that the last action was taken on.
    var origin: Survey?
    var isByButton: Bool = false
    var action: String = ""
    var isFilled: Bool = false
    /// The buttons on the way that changed the screen without going deeper, as a sign-in does.
    var doors: [(shape: String, action: String, isFilled: Bool)] = []
    /// Whether a problem on the way explains why nothing beyond it comes back.
    var isLost: Bool = false

    var keys: [Key] { steps.flatMap { $0 } }
  }

  private struct Found {
    let survey: Survey
    let route: Route
    var leadsTo: Set<String> = []
    /// Whether Back leaves it, or something may that was not tried.
    var mayBeLeft: Bool = false
  }

  var report: Exploration = Exploration()
  let options: Exploration.Options
  /// What has been typed into secure fields, which is looked for in the files.
  private(set) var secrets: Set<String> = []
  private let makeScene: () -> any Scene
  private var waiting: [Route] = [Route()]
  private var found: [String: Found] = [:]
  private var order: [String] = []
  private var sharedActions: Set<String> = []
  private var reported: Set<String> = []
  private var skippedButtons: Int = 0
  private let defaults: (any SharedDefaults)? = (WindowGroup.self as? any FoundationBridge.Type)?.defaults
  private lazy var firstDefaults: [String: String] = defaults?.archives(except: []) ?? [:]

  init(options: Exploration.Options, makeScene: @escaping () -> any Scene) {
    self.options = options
    self.makeScene = makeScene
  }

  func run(updating folder: URL?) async -> Exploration {
    if let folder { await checkUpdate(from: folder) }
    while found.count < options.mostScreens, !Task.isCancelled,
      let next = waiting.indices.min(by: { waiting[$0].keys.count < waiting[$1].keys.count })
    {
      await visit(waiting.remove(at: next))
    }
    resetDefaults()
    if waiting.isEmpty { reportTraps() }
    for shape in order.prefix(1) { draw(shape, at: 0) }
    report.limits = [
      secrets.isEmpty || !options.answers.isEmpty
        ? nil : "It met a secure field, and saw nothing that needs the right password; give that in answers.",
      "Of more than \(Survey.mostRows) rows it tried the first \(Survey.firstRows) and the last, and on each screen up to \(ScreenWalk.mostStops) controls.",
      "Screens with the same views and controls count as one. It tries no .onKeyPress.",
      skippedButtons == 0
        ? nil
        : "It left \(skippedButtons) destructive or dialog buttons alone; pressesRiskyButtons presses them.",
      waiting.isEmpty
        ? nil
        : "It stopped at \(found.count) screens, with \(waiting.count) actions untried; raise mostScreens.",
    ].compactMap { $0 }
    return report
  }

  /// Launches the app for the first time, or on a copy of a state folder, and follows a route.
  func launch(along route: Route, in folder: URL = Pilot.newFolder()) async -> Pilot {
    resetDefaults()
    let pilot = await Pilot(
      size: Size(width: options.columns, height: 24), folder: folder, makeScene: makeScene)
    pilot.runsPrograms = false
    for keys in [[]] + route.steps { await pilot.step(keys) }
    return pilot
  }

  /// Adds a problem, unless screens of this shape have one of its kind already.
  func note(
    _ kind: Exploration.Problem.Kind, at survey: Survey, by route: Route,
    _ text: (cause: String, remedy: String)
  ) {
    guard
      reported.insert(
        kind.rawValue
          + (kind == .secretInFile || !survey.saves && kind == .placeLost ? text.cause : survey.shape)
      ).inserted
    else { return }
    report.problems.append(
      Exploration.Problem(
        kind: kind, place: survey.place, cause: text.cause, remedy: text.remedy,
        keys: route.keys.map(KeyEquivalent.init(key:))))
  }

  private func visit(_ given: Route) async {
    var route: Route = given
    let pilot: Pilot = await launch(along: route)
    guard let here = pilot.survey else {
      // The button has quit the app, which is a way out.
      route.origin.map { found[$0.shape]?.mayBeLeft = true }
      return
    }
    if let origin = route.origin {
      found[origin.shape]?.leadsTo.insert(here.shape)
      if here.depth < origin.depth { found[origin.shape]?.mayBeLeft = true }
      if route.isByButton, here.depth <= origin.depth, here.shape != origin.shape {
        route.doors.append((origin.shape, route.action, route.isFilled))
      }
    }
    checkSecrets(on: pilot, at: here, by: route)
    let hasMoved: Bool = here.shape != route.origin?.shape || here.place != route.origin?.place
    if hasMoved || here.fault != nil, !route.isLost || here.fault != nil {
      route.isLost = await !checkPlace(on: pilot, at: here, by: route)
    }
    guard found[here.shape] == nil else { return }
    found[here.shape] = Found(
      survey: here, route: route, mayBeLeft: here.depth == 0 || here.needsKnowledge || route.steps.isEmpty)
    order.append(here.shape)
    await expand(here, by: route)
  }

  private func expand(_ here: Survey, by route: Route) async {
    let pilot: Pilot = await launch(along: route)
    let walk = await ScreenWalk(on: pilot)
    enqueue(walk.actions.filter { $0.action.kind != .submission }, from: here, by: route, isFilled: false)
    await pilot.step([.escape])
    if pilot.survey.map({ $0.depth < here.depth || $0.isAsking || $0.isDialog }) != false {
      found[here.shape]?.mayBeLeft = true
    }
    guard walk.hasFields else { return }
    var filled: Route = route
    let filling = await ScreenWalk(on: launch(along: route), typing: options.answers)
    filled.steps.append(filling.typing)
    secrets.formUnion(filling.secrets)
    let typist: Pilot = await launch(along: filled)
    if let typed = typist.survey {
      checkSecrets(on: typist, at: typed, by: filled)
      if !route.isLost { await checkText(on: typist, at: typed, by: filled) }
    }
    let known: Set<String> = Set(walk.actions.filter { $0.action.kind == .link }.map(\.action.id))
    let more = await ScreenWalk(on: launch(along: filled)).actions.filter { !known.contains($0.action.id) }
    enqueue(more, from: here, by: filled, isFilled: true)
  }

  private func enqueue(
    _ actions: [(action: Survey.Action, keys: [Key])], from here: Survey, by route: Route, isFilled: Bool
  ) {
    for (action, keys) in actions where !action.isShared || sharedActions.insert(action.id).inserted {
      guard action.kind != .risky || options.pressesRiskyButtons else {
        if !isFilled { skippedButtons += 1 }
        found[here.shape]?.mayBeLeft = true
        continue
      }
      var next: Route = route
      next.steps.append(keys)
      (next.origin, next.action, next.isFilled) = (here, action.id, isFilled)
      next.isByButton = action.kind != .link && action.kind != .tab
      waiting.append(next)
    }
  }

  /// Reports each screen that Back does not leave, and from which no action ever leads to a lower one.
  private func reportTraps() {
    for shape in order {
      guard let start = found[shape], !start.mayBeLeft else { continue }
      var reached: [String] = [shape]
      var index: Int = 0
      while index < reached.count {
        reached += found[reached[index]]?.leadsTo.filter { !reached.contains($0) } ?? []
        index += 1
      }
      let canLeave: Bool = reached.compactMap { found[$0] }.contains {
        $0.survey.depth < start.survey.depth || $0.survey.depth == start.survey.depth && $0.mayBeLeft
          || $0.survey.isDialog && !options.pressesRiskyButtons
      }
      guard !canLeave else { continue }
      note(
        .noWayBack, at: start.survey, by: start.route,
        (
          "Back is disabled there, and none of its buttons leaves it.",
          "Add a button that calls dismiss(), or allow Back."
        ))
    }
  }

  /// Adds a screen to the map, with those that were first found from it beneath.
  private func draw(_ shape: String, at level: Int) {
    guard let screen = found[shape] else { return }
    let tabs: [String] = screen.survey.tabs == screen.route.origin?.tabs ? [] : screen.survey.tabs
    let name: String = (tabs.map { "[\($0)]" } + screen.survey.trail.suffix(1)).joined(separator: " ")
    let isSwapped: Bool =
      screen.route.doors.last?.action == screen.route.action
      && screen.survey.depth == screen.route.origin?.depth
    report.screens.append(screen.survey.place)
    report.map.append(
      (
        String(repeating: "  ", count: level) + name + (isSwapped ? " (after a button)" : ""),
        screen.route.keys
      ))
    for other in order where found[other]?.route.origin?.shape == shape { draw(other, at: level + 1) }
  }

  /// Undoes what launches have stored in `UserDefaults`, which the whole process shares.
  private func resetDefaults() {
    guard let defaults, case let first = firstDefaults, case let now = defaults.archives(except: []) else {
      return
    }
    for key in Set(first.keys).union(now.keys) where first[key] != now[key] {
      defaults.setArchive(first[key], for: key)
    }
  }
}
