/// Something that the user did.
package enum Event: Equatable, Sendable {
  case key(Key)
  /// An Esc or an Alt key from the kitty keyboard protocol, where the two cannot be confused.
  case unambiguousKey(Key)
  case paste(String)
  case click(Point)
  /// The second or third click of a double or triple one.
  case repeatedClick(Point)
  /// One notch of the wheel: 1 down, or -1 up.
  case wheel(Int, at: Point)
  /// Retracts the Esc just reported, which was the start of a sequence that a slow connection had split.
  case escapeWithdrawn
}

extension Event {
  /// Whether a text field would take this as text.
  package var isText: Bool {
    switch self {
    case .key(.character), .paste: true
    default: false
    }
  }
}
