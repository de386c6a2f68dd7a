import Terminal
import TerminalUI

// What the explorer checks at each place.
extension Explorer {
  /// Kills and relaunches the app, and returns whether the place came back.
  func checkPlace(on pilot: Pilot, at here: Survey, by route: Route) async -> Bool {
    if let fault = here.fault {
      note(
        .noDestination, at: here, by: route,
        (
          fault,
          "Give the link a stack whose path can hold its value, with a .navigationDestination for that type."
        ))
      return false
    }
    guard !here.isDialog, !here.isTransient, !here.isAsking else { return true }
    // What a button showed in place may stand on state that is rightly gone, and a root may greet a first launch.
    let comparesWords: Bool = route.doors.isEmpty && here.depth > 0
    func isBack(_ now: Survey) -> Bool { now.isAt(here) && (!comparesWords || now.words == here.words) }
    guard let now = await relaunch(pilot, by: route, until: isBack), !isBack(now) else { return true }
    if now.isAsking {
      note(
        .asksAgain, at: here, by: route,
        (
          "A button opened it, and it starts work when it appears, which a relaunch would repeat.",
          "Add .navigationTransient(false) if that is safe to repeat, and .navigationTransient() if not."
        ))
      return false
    }
    // Words that differ from one first launch to the next, such as random ones, prove nothing.
    guard let again = await launch(along: route).survey, now.depth != here.depth || again.isAt(here),
      !now.isAt(here) || again.words == here.words
    else { return true }
    let secret: (String, String) = (
      "Its value holds what was typed into a secure field, and so is never saved.",
      "Push an id, and keep the secret in a model."
    )
    let hasSecret: Bool =
      route.isFilled && secrets.contains { route.keys.contains($0.map(Key.character)) }
      && now.depth < here.depth
    note(
      .placeLost, at: here, by: route,
      hasSecret && here.status == nil && here.changedState.isEmpty ? secret : explain(here, becoming: now))
    return false
  }

  func checkText(on pilot: Pilot, at here: Survey, by route: Route) async {
    let typed: [String] = here.texts.filter { !$0.isEmpty }
    func isBack(_ now: Survey) -> Bool { typed.allSatisfy(now.texts.contains) }
    guard !here.isDialog, !here.isTransient, let now = await relaunch(pilot, by: route, until: isBack),
      !isBack(now),
      !now.isAsking
    else { return }
    let usual: (String, String) = (
      "After a relaunch “\(typed.first { !now.texts.contains($0) } ?? "")” is not in its field. The field has a new id, or shows only after a button, or starts with other text.",
      "Keep its id and its first text the same at each launch, or keep the text in @ScreenStorage."
    )
    note(.textLost, at: here, by: route, here.saves && now.isAt(here) ? usual : explain(here, becoming: now))
  }

  func checkSecrets(on pilot: Pilot, at here: Survey, by route: Route) {
    guard let file = secrets.flatMap(pilot.files).min() else { return }
    note(
      .secretInFile, at: here, by: route,
      (
        "What was typed into a secure field is in \(file).",
        "Keep it in @State or a model, and out of @AppStorage and your own files."
      ))
  }

  /// Opens a copy of an earlier release's state, and goes back through the screens of each tab.
  func checkUpdate(from folder: URL, along start: Route = Route()) async {
    let copy: URL = Pilot.newFolder()
    try? FileManager.default.copyItem(at: folder, to: copy)
    let hasState: Bool = (try? FileManager.default.contentsOfDirectory(atPath: copy.path))?.isEmpty == false
    let pilot: Pilot = await launch(along: start, in: copy)
    var route: Route = start
    _ = await pilot.wait(timeout: .seconds(1)) { pilot.survey?.warnings.isEmpty != false }
    while let here = pilot.survey {
      guard hasState else {
        return note(
          .update, at: here, by: route,
          ("\(folder.path) has no saved state.", "Give the path of the app's state folder."))
      }
      if let cause = here.fault ?? here.status
        ?? here.warnings.first(where: { _ in route.keys.last != .escape })
      {
        let remedy: String =
          "Give a renamed type its former name with StableNavigationName, make new properties optional, and keep a renamed field's .id."
        note(.update, at: here, by: route, (cause, remedy))
      }
      await pilot.step([.escape])
      guard pilot.survey?.depth ?? .max < here.depth else { break }
      route.steps.append([.escape])
    }
    guard start.steps.isEmpty else { return }
    for (action, keys) in await ScreenWalk(on: pilot).actions where action.kind == .tab {
      await checkUpdate(from: folder, along: Route(steps: route.steps + [keys]))
    }
  }

  /// Kills the app, launches it, and goes through any sign-in that it shows again.
  private func relaunch(_ pilot: Pilot, by route: Route, until isBack: (Survey) -> Bool) async -> Survey? {
    pilot.kill()
    await pilot.relaunch()
    await pilot.step([])
    for door in route.doors where pilot.survey.map({ $0.shape == door.shape && !isBack($0) }) == true {
      for types in door.isFilled ? [true, false] : [false] {
        await pilot.send(repeatElement(.key(.up), count: 12) + [.key(.home)])
        let walk = await ScreenWalk(
          on: pilot, typing: types ? options.answers : nil, until: types ? nil : door.action)
        if !types, let last = walk.actions.last, last.action.id == door.action {
          await pilot.step([last.action.key])
        }
      }
    }
    _ = await pilot.wait(timeout: .seconds(1)) { pilot.survey.map { isBack($0) || !$0.isBusy } != false }
    return pilot.survey
  }

  private func explain(_ here: Survey, becoming now: Survey) -> (cause: String, remedy: String) {
    if !here.saves { return ("The app does not save.", "Add .restoresNavigation() to its scene.") }
    if let status = here.status { return ("\(status).", "Make the value Codable, or push its id.") }
    if now.isRefused {
      return (
        "The view appears only after a button is pressed, so what was saved may be another person's.",
        "Put .id(account) on that view, or keep what the button sets in @AppStorage."
      )
    }
    if !here.changedState.isEmpty, !now.isAt(here) {
      return (
        "The button that opened it also set \(here.changedState.joined(separator: " and ")), which is not saved.",
        "Put that in the pushed value or the sheet's item, or keep it in @ScreenStorage."
      )
    }
    let odd: String? = zip(now.words, here.words).first { $0 != $1 }.map {
      "“\($0.0)” in the place of “\($0.1)”"
    }
    return (
      now.fault ?? "A relaunch shows \(now.isAt(here) ? odd ?? "other words" : "“\(now.place)”").",
      "Push values whose ids are the same at each launch, load what the screen shows from them, and do not reset the path at launch."
    )
  }
}

extension Survey {
  /// Each line's words, without the numbers, which may count launches or tell the time.
  fileprivate var words: [String] {
    lines.map { $0.split { !$0.isLetter }.joined(separator: " ") }.filter { !$0.isEmpty }
  }

  var place: String { (tabs.map { "[\($0)] " }).joined() + trail.joined(separator: " › ") }

  fileprivate func isAt(_ other: Survey) -> Bool {
    depth == other.depth && trail.last == other.trail.last && tabs == other.tabs
  }
}
