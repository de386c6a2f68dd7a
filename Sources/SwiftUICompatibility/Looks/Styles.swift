/// A style's name in the older spelling.
public typealias PlainListStyle = Ignored
/// A style's name in the older spelling.
public typealias GroupedListStyle = Ignored
/// A style's name in the older spelling.
public typealias InsetGroupedListStyle = Ignored
/// A style's name in the older spelling.
public typealias SidebarListStyle = Ignored
/// A style's name in the older spelling.
public typealias PlainButtonStyle = Ignored
/// A style's name in the older spelling.
public typealias RoundedBorderTextFieldStyle = Ignored
/// A style's name in the older spelling.
public typealias SegmentedPickerStyle = Ignored
/// A style's name in the older spelling.
public typealias PageTabViewStyle = Ignored
/// A style's name in the older spelling.
public typealias StackNavigationViewStyle = Ignored
/// A style's name in the older spelling.
public typealias BorderedButtonStyle = Ignored
/// A style's name in the older spelling.
public typealias BorderedProminentButtonStyle = Ignored
/// A style's name in the older spelling.
public typealias BorderlessButtonStyle = Ignored
/// A style's name in the older spelling.
public typealias DefaultButtonStyle = Ignored
/// A style's name in the older spelling.
public typealias DefaultListStyle = Ignored
/// A style's name in the older spelling.
public typealias InsetListStyle = Ignored
/// A style's name in the older spelling.
public typealias PlainTextFieldStyle = Ignored
/// A style's name in the older spelling.
public typealias MenuPickerStyle = Ignored
/// A style's name in the older spelling.
public typealias WheelPickerStyle = Ignored
/// A style's name in the older spelling.
public typealias InlinePickerStyle = Ignored
/// A style's name in the older spelling.
public typealias DefaultPickerStyle = Ignored
/// A style's name in the older spelling.
public typealias SwitchToggleStyle = Ignored
/// A style's name in the older spelling.
public typealias CircularProgressViewStyle = Ignored
/// A style's name in the older spelling.
public typealias LinearProgressViewStyle = Ignored
/// A style's name in the older spelling.
public typealias PageIndexViewStyle = Ignored
/// A style's name in the older spelling.
public typealias DoubleColumnNavigationViewStyle = Ignored

/// A look for buttons, which is never applied: a terminal's button always shows whether it has the focus.
@MainActor @preconcurrency
public protocol ButtonStyle {
  /// The type of the styled button.
  associatedtype Body: View
  /// What a style is given.
  typealias Configuration = ButtonStyleConfiguration

  /// Returns the styled button.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a ``ButtonStyle`` would be given.
public struct ButtonStyleConfiguration {
  /// The button's label.
  public let label: AnyView
  /// Whether it is being pressed.
  public let isPressed: Bool
}

/// A look for labels, which is never applied.
@MainActor @preconcurrency
public protocol LabelStyle {
  /// The type of the styled label.
  associatedtype Body: View
  /// What a style would be given.
  typealias Configuration = (title: AnyView, icon: AnyView)

  /// Returns the styled label.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// A look for progress views, which is never applied.
@MainActor @preconcurrency
public protocol ProgressViewStyle {
  /// The type of the styled view.
  associatedtype Body: View
  /// What a style would be given.
  typealias Configuration = (fractionCompleted: Double?, label: AnyView?)

  /// Returns the styled view.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

extension ProgressView {
  /// Creates the view that a style starts from.
  public init(_ configuration: ProgressViewStyle.Configuration) {
    self.init(value: configuration.fractionCompleted)
  }
}
