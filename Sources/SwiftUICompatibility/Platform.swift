// Terminal stand-ins for the APIs that Apple's platforms give an app.

/// A string, since nothing is localised.
public typealias LocalizedStringKey = String
/// A string, since nothing is localised.
public typealias LocalizedStringResource = String

extension String {
  /// The string as it is, since nothing is localised.
  public init(localized text: String, comment: StaticString? = nil) { self = text }
}

extension DefaultStringInterpolation {
  /// Writes a number by a C format, such as `%.2f`.
  public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
    appendLiteral(String(format: specifier, value))
  }

  /// Writes a value by a format, such as `.number`.
  public mutating func appendInterpolation<Format: FormatStyle>(_ value: Format.FormatInput, format: Format)
  where Format.FormatOutput == String {
    appendLiteral(format.inDefault().format(value))
  }
}

extension URL {
  /// The app's own folder, which exists.
  ///
  /// It is ``stateDirectory``, and not the user's Documents.
  public static var documentsDirectory: URL { stateDirectory }
}

extension WindowGroup {
  /// Creates the scene.
  ///
  /// The title is ignored, and the terminal's window keeps its own.
  public init(_ title: String, @ViewBuilder content: @escaping () -> some View) {
    self.init(content: content)
  }
}

/// A preview, which compiles and is never shown.
@MainActor @preconcurrency
public protocol PreviewProvider {
  /// The type of the previewed view.
  associatedtype Previews: View

  /// The previewed view.
  @ViewBuilder static var previews: Previews { get }
}

/// Light or dark.
public enum ColorScheme: Sendable {
  /// The two schemes.
  case light, dark
}

/// How much room there is.
public enum UserInterfaceSizeClass: Sendable {
  /// The two classes.
  case compact, regular
}

/// The size of text that the user has chosen.
public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  /// The usual sizes.
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  /// The sizes for accessibility.
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Whether the size is one of those for accessibility.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

/// Opens a URL when called.
@MainActor
public struct OpenURLAction {
  fileprivate let environment: EnvironmentValues

  /// Copies a web, mail or phone address, since a terminal has no browser.
  ///
  /// Any other link opens in the app.
  public func callAsFunction(_ url: URL) {
    let isOutside: Bool = ["http", "https", "mailto", "tel"].contains(url.scheme)
    if isOutside { environment.copy(url.absoluteString) } else { environment.openLink(url) }
  }
}

extension EnvironmentValues {
  /// Opens a URL.
  @MainActor public var openURL: OpenURLAction { OpenURLAction(environment: self) }

  /// Always large, which is the default.
  public var dynamicTypeSize: DynamicTypeSize { .large }

  /// Always regular.
  public var verticalSizeClass: UserInterfaceSizeClass? { .regular }

  /// Always dark.
  ///
  /// Colours come from the terminal's palette, so either reads well.
  public var colorScheme: ColorScheme { .dark }

  /// Always regular.
  ///
  /// A split view adapts to the window by itself.
  public var horizontalSizeClass: UserInterfaceSizeClass? { .regular }
}
