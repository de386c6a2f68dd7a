/// The node of a view that can present a sheet or a dialog.
class Presenter: ViewNode {
  /// Nil while nothing is presented.
  var presentation: Presentation?

  override var watchesWhileCovered: Bool { true }

  override var ownedScreens: [Screen] { presentation.map { [$0.front] } ?? [] }

  /// Ends the presentation, and returns whether there was one.
  @discardableResult
  func end(_ reason: Removal = .stateWaits) -> Bool {
    presentation?.end(reason)
    return presentation.take() != nil
  }

  override func remove(_ reason: Removal) {
    end(reason == .erased ? .erased : .stateWaits)
  }
}

extension View {
  /// Returns this view, and shows any presentation that `present` returns over the window.
  func presenting(kind: String, _ present: @escaping (Context, ViewID) -> Presentation?) -> AnyView {
    AnyView { context, nodes in
      var inner: Context = context.distinguished(by: 0)
      inner.presentations += 1
      inner.build(self, into: &nodes)
      guard context.screen.isRunning,
        let presentation = present(context.distinguished(by: 1), context.id(of: kind))
      else { return }
      context.screen.layer.declared.modals.append(presentation)
    }
  }
}
