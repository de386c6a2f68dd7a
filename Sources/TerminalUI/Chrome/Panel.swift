import Terminal

/// A built-in screen that is presented over the app, and saved with the screen that it covers.
enum Panel: String {
  case help, stack, goTo, places

  var title: String {
    switch self {
    case .help: "Keys"
    case .stack: "Stack"
    case .goTo: "Go to"
    case .places: "Places"
    }
  }

  /// The command that opens the panel, and also closes it unless a text field has the focus.
  var command: Command {
    switch self {
    case .help: .help
    case .stack: .showStack
    case .goTo: .goTo
    case .places: .places
    }
  }

  @MainActor func open(over front: Screen, on screen: SavedScreen) {
    front.saved[\.sheets][SavedSheet.panel] = SavedSheet(item: rawValue, screen: screen)
  }
}

/// Owns the screens of a window's open panels: at most one panel, plus the help on top of it.
@MainActor
final class Panels {
  private var shown: [Presentation?] = [nil, nil]

  /// Updates and returns the panel that is open over the layer of `commands`, if any.
  func presentation(over commands: Commands, focus: Focus) -> (panel: Panel, modal: Presentation)? {
    let beneath: Screen = commands.layer.front
    let graph: ViewGraph = commands.layer.graph
    guard let saved = beneath.saved[\.sheets][SavedSheet.panel], let panel = saved.item.flatMap(Panel.init),
      commands.allows(panel)
    else { return nil }
    let level: Int = commands.panel == nil ? 0 : 1
    if shown[level]?.front.saved !== saved.screen { shown[level].take()?.end() }
    let presentation: Presentation =
      shown[level]
      ?? Presentation(
        SavedSheet.panel, style: .cover, saved: saved.screen, in: beneath.store,
        over: graph.root)
    shown[level] = presentation
    let screen: Screen = presentation.front
    let view: AnyView =
      switch panel {
      case .help: AnyView(HelpPanel(over: commands, focus: focus))
      case .stack:
        AnyView(
          commands.stack.map {
            StackPanel(stack: $0, links: commands.modal == nil ? commands.links : nil, screen: screen)
          })
      case .goTo: AnyView(GoToPanel(links: commands.links, screen: screen))
      case .places: AnyView(commands.places.map { PlacesPanel(places: $0) })
      }
    presentation.close = { beneath.saved[\.sheets][SavedSheet.panel] = nil }
    presentation.back = { key in
      beneath.saved[\.sheets][SavedSheet.panel] = nil
      if key == .escape { graph.undoEscape = { beneath.saved[\.sheets][SavedSheet.panel] = saved } }
    }
    var context = Context(on: graph.root, environment: graph.root.environment, width: 0)
    context.environment[.readsUnobservedState] = true
    context.environment[.isBuiltIn] = true
    presentation.update(view, in: context)
    presentation.closingKeys = panel == .goTo ? [.escape] : Command.back.entry.keys + panel.command.entry.keys
    return (panel, presentation)
  }

  func close() {
    for presentation in shown { presentation?.end() }
  }
}
