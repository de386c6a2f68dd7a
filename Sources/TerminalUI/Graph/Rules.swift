/// Opt-in behaviours that match SwiftUI where this library's documented default differs.
///
/// The manual has the same list, in "Coming from SwiftUI".
struct Rules {
  static let swiftUI: Rules = Rules(
    updatesOnlyWhatChanged: true, cancelsHiddenTasks: true, sharesSceneStorage: true,
    popsTabChosenAgain: true,
    showsIcons: true
  )

  /// A body runs only if something that it read has changed, or its parent made a view that differs.
  var updatesOnlyWhatChanged: Bool = false
  /// A `.task` is cancelled when its view disappears, and starts again when it appears.
  var cancelsHiddenTasks: Bool = false
  /// A `@SceneStorage` key is shared by the whole window.
  var sharesSceneStorage: Bool = false
  /// Choosing the tab that already shows pops it to its root.
  var popsTabChosenAgain: Bool = false
  /// A `Label` shows its symbol, and a picture beside text shrinks to one mark.
  var showsIcons: Bool = false
}
