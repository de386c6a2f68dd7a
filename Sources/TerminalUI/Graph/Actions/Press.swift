/// One press of a control that ran an action of the app's.
///
/// What the app does next is taken to follow from it, since an action may go on in a task.
@MainActor
final class Press {
  enum Kind {
    /// Safe to repeat, and changes nothing but the place. The library's own panels count too.
    case link
    /// Stands for the user's Back.
    case cancel
    case button
    /// A dialog's button, or a destructive one.
    case confirmation
  }

  let kind: Kind
  let link: LinkOrigin?
  /// The app's state just before the action, or nil for a link whose value cannot hold a record.
  let before: AppState?
  /// Tells this control from the others.
  let control: StableHash
  /// The screen that had the keyboard, then those around it and beneath it.
  let screens: [Screen]
  private let paths: [NavigationPath]

  init(_ kind: Kind, of control: StableHash, on screen: Screen, link: LinkOrigin?, before: AppState?) {
    self.kind = kind
    self.control = control
    self.link = link
    self.before = before
    screens = Array(sequence(first: screen.layer.front) { $0.parent ?? $0.presenter?.layer.front })
    paths = screens.map(\.stackPath)
  }

  /// What to save with a screen that the press opens.
  var opener: Opening.Opener? {
    switch kind {
    case .link, .cancel: nil
    case .button: .button
    case .confirmation: .confirmation
    }
  }

  /// Whether the control was on a screen, or above it.
  func isOver(_ saved: SavedScreen) -> Bool {
    screens.contains { $0.saved === saved } || paths.contains { $0.entries.contains { $0.screen === saved } }
  }

  /// Whether a screen's text has been dealt with, if the app now removes or replaces it.
  func finishes(_ saved: SavedScreen) -> Bool { opener != nil && isOver(saved) }
}
