/// The panel that shows why a build failed, which is never saved.
@MainActor
final class BuildReport {
  private let view: AnyView
  private let presentation: Presentation

  init(_ title: String, text: String, over root: Screen, close: @escaping () -> Void) {
    let page: some View = VStack {
      Text(title).bold().foregroundStyle(.yellow)
      ScrollView { Text(text) }
    }
    view = AnyView(page.navigationTitle("Build"))
    presentation = Presentation(SavedSheet.panel, style: .cover, saved: SavedScreen(), in: nil, over: root)
    presentation.close = close
    presentation.back = { _ in close() }
  }

  /// Walks the panel, and returns it ready for drawing.
  func modal(over root: Screen) -> any Modal {
    presentation.update(view, in: Context(on: root, environment: root.environment, width: 0))
    return presentation
  }

  func close() {
    presentation.end()
  }
}

extension Window {
  /// Shows a notice until the next key.
  func announce(_ text: String, isProblem: Bool = false) {
    graph.notices.post(text, isProblem: isProblem)
    graph.invalidate()
  }

  /// Shows some output in a panel, or with nil closes that.
  func report(_ title: String, _ text: String?) {
    graph.notices.clear()
    buildReport.take()?.close()
    buildReport = text.map {
      BuildReport(title, text: $0, over: graph.root) { [weak self] in self?.report("", nil) }
    }
    graph.invalidate()
  }
}
