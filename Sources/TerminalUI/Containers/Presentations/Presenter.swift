/// The node of a view that can present a sheet or a dialog.
class Presenter: ViewNode {
  /// Nil while nothing is presented.
  var presentation: Presentation?

  override var watchesWhileCovered: Bool { true }

  override var ownedScreens: [Screen] { presentation.map { [$0.front] } ?? [] }

  /// Returns whether anything was presented.
  @discardableResult
  func end() -> Bool {
    presentation?.end()
    return presentation.take() != nil
  }

  override func remove(_ reason: Removal) {
    end()
  }
}

extension View {
  /// This view, with what `present` returns lying over the window.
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
