/// An argument that means nothing in a terminal, such as a list's style or an animation.
public enum Ignored: Hashable, Sendable, ExpressibleByNilLiteral, ExpressibleByArrayLiteral {
  /// Modes and visibility.
  case automatic, always, never, none, visible, hidden, all, `default`
  /// Styles of lists, buttons, fields, pickers and labels.
  case plain, grouped, inset, insetGrouped, sidebar, bordered, borderedProminent, borderless, link,
    roundedBorder, graphical, segmented, menu, wheel, navigationLink, palette, iconOnly, titleOnly,
    titleAndIcon, button,
    `switch`
  /// Styles and parts of navigation.
  case inline, large, page, stack, columns, balanced, prominentDetail, editor, browser, navigationStack,
    navigation, window, navigationBar, tabBar, bottomBar, navigationBarDrawer, toolbar, sectionHeaders
  /// Sizes, shapes and designs.
  case fit, fill, small, medium, mini, regular, extraLarge, continuous, circular, rect, circle, capsule,
    roundedRectangle, concentric, rounded, serif, monospaced
  /// Places.
  case top, bottom, leading, trailing, center, topLeading, topTrailing, bottomLeading, bottomTrailing,
    keyboard, container, head, middle, tail
  /// Animations and transitions.
  case easeIn, easeOut, easeInOut, linear, spring, smooth, snappy, bouncy, identity, opacity, scale, slide
  /// Materials, system colours and ways to render.
  case ultraThinMaterial, thinMaterial, regularMaterial, thickMaterial, ultraThickMaterial, bar,
    systemBackground, secondarySystemBackground, systemGroupedBackground, secondarySystemGroupedBackground,
    systemGray, systemGray2, systemGray3, systemGray4, systemGray5, systemGray6, label, secondaryLabel, sRGB,
    single, template, original, hierarchical, multicolor, monochrome
  /// Keyboards and kinds of text.
  case numberPad, decimalPad, emailAddress, phonePad, password, username, words, sentences, characters,
    uppercase, lowercase, done, next, search, go, send
  /// Accessibility and buffering.
  case combine, contain, ignore, isButton, isHeader, byRequest, keepFull, dropOldest, dropNewest

  // A new case would break an app's `switch`, so further names are constants.

  /// Means nothing.
  public static let sizeThatFits: Ignored = nil
  /// Means nothing.
  public static let device: Ignored = nil
  /// Means nothing.
  public static let portrait: Ignored = nil
  /// Means nothing.
  public static let landscapeLeft: Ignored = nil
  /// Means nothing.
  public static let landscapeRight: Ignored = nil
  /// Means nothing.
  public static let global: Ignored = nil
  /// Means nothing.
  public static let local: Ignored = nil
  /// Means nothing.
  public static let enabled: Ignored = nil
  /// Means nothing.
  public static let disabled: Ignored = nil
  /// Means nothing.
  public static let compact: Ignored = nil
  /// Means nothing.
  public static let increased: Ignored = nil
  /// Means nothing.
  public static let immediately: Ignored = nil
  /// Means nothing.
  public static let interactively: Ignored = nil
  /// Means nothing.
  public static let paging: Ignored = nil
  /// Means nothing.
  public static let viewAligned: Ignored = nil
  /// Means nothing.
  public static let success: Ignored = nil
  /// Means nothing.
  public static let selection: Ignored = nil
  /// Means nothing.
  public static let impact: Ignored = nil
  /// Means nothing.
  public static let bounce: Ignored = nil
  /// Means nothing.
  public static let pulse: Ignored = nil
  /// Means nothing.
  public static let popover: Ignored = nil
  /// Means nothing.
  public static let sheet: Ignored = nil
  /// Means nothing.
  public static let isImage: Ignored = nil
  /// Means nothing.
  public static let isSelected: Ignored = nil
  /// Means nothing.
  public static let updatesFrequently: Ignored = nil
  /// Means nothing.
  public static let name: Ignored = nil
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// Means nothing.
  public static let URL: Ignored = nil
  /// Means nothing.
  public static let checkbox: Ignored = nil
  /// Means nothing.
  public static let scrollContent: Ignored = nil

  /// Creates the argument from a style's name in the older spelling.
  public init() { self = .automatic }
  /// Creates it from the name of a page style.
  public init(indexDisplayMode: Ignored) { self = .automatic }
  /// Creates it from the name of a page style.
  public init(backgroundDisplayMode: Ignored) { self = .automatic }
  /// Creates it from the name of a style with a colour.
  public init(tint: Color) { self = .automatic }
  /// Creates it from `nil`.
  public init(nilLiteral: ()) { self = .automatic }
  /// Creates it from a set of options.
  public init(arrayLiteral: Ignored...) { self = .automatic }

  /// Means nothing.
  public static func easeIn(duration: Double) -> Ignored { .automatic }
  /// Means nothing.
  public static func easeOut(duration: Double) -> Ignored { .automatic }
  /// Means nothing.
  public static func easeInOut(duration: Double) -> Ignored { .automatic }
  /// Means nothing.
  public static func linear(duration: Double) -> Ignored { .automatic }
  /// Means nothing.
  public static func spring(response: Double = 0, dampingFraction: Double = 0, blendDuration: Double = 0)
    -> Ignored
  { .automatic }
  /// Means nothing.
  public static func spring(duration: Double, bounce: Double = 0) -> Ignored { .automatic }
  /// Means nothing.
  public static func move(edge: Edge) -> Ignored { .automatic }
  /// Means nothing.
  public static func push(from edge: Edge) -> Ignored { .automatic }
  /// Means nothing.
  public static func asymmetric(insertion: Ignored, removal: Ignored) -> Ignored { .automatic }
  /// Means nothing.
  public static func page(indexDisplayMode: Ignored) -> Ignored { .automatic }
  /// Means nothing.
  public static func page(backgroundDisplayMode: Ignored) -> Ignored { .automatic }
  /// Means nothing.
  public static func navigationBarDrawer(displayMode: Ignored) -> Ignored { .automatic }
  /// Means nothing.
  public static func rect(cornerRadius: CGFloat, style: Ignored = nil) -> Ignored { .automatic }
  /// Means nothing.
  public static func rect(corners: Ignored, isUniform: Bool = false) -> Ignored { .automatic }
  /// Means nothing.
  public static func concentric(minimum: Ignored) -> Ignored { .automatic }
  /// Means nothing.
  public static func fixed(width: CGFloat, height: CGFloat) -> Ignored { .automatic }
  /// Means nothing.
  public static func numericText() -> Ignored { .automatic }
  /// Means nothing.
  public static func fixed(_ length: CGFloat) -> Ignored { .automatic }
  /// Means nothing.
  public static func flexible(minimum: CGFloat = 0, maximum: CGFloat = 0) -> Ignored { .automatic }
  /// Means nothing.
  public static func adaptive(minimum: CGFloat, maximum: CGFloat = 0) -> Ignored { .automatic }
  /// Means nothing.
  public static func fraction(_ fraction: CGFloat) -> Ignored { .automatic }
  /// Means nothing.
  public static func height(_ height: CGFloat) -> Ignored { .automatic }
  /// Means nothing.
  public static func degrees(_ degrees: Double) -> Ignored { .automatic }
  /// Means nothing.
  public func combined(with other: Ignored) -> Ignored { self }
  /// Means nothing.
  public func animation(_ animation: Ignored) -> Ignored { self }
  /// Means nothing.
  public func delay(_ delay: Double) -> Ignored { self }
  /// Means nothing.
  public func speed(_ speed: Double) -> Ignored { self }
  /// Means nothing.
  public func repeatForever(autoreverses: Bool = true) -> Ignored { self }
}

/// An animation, which does not play.
public typealias Animation = Ignored
/// A transition, which does not play.
public typealias AnyTransition = Ignored
/// A height at which a sheet would rest.
public typealias PresentationDetent = Ignored
/// The animation of a change.
public typealias Transaction = Ignored

/// Runs a change, with no animation.
public func withAnimation<Result>(_ animation: Animation = nil, _ body: () throws -> Result) rethrows
  -> Result
{
  try body()
}

extension Binding {
  /// The binding, with no animation.
  public func animation(_ animation: Animation = nil) -> Binding { self }

  /// The binding, with no animation.
  public func transaction(_ transaction: Transaction) -> Binding { self }

  /// No animation.
  public var transaction: Transaction { nil }
}
