/// A button that offers some actions in a dialog.
public struct Menu: View {
  /// The button.
  public let body: AnyView

  /// Creates a menu with a title.
  public init(_ title: String, systemImage: String? = nil, @ViewBuilder content: () -> some View) {
    body = AnyView(MenuButton(title, label: AnyView(Text(title)), items: AnyView(content())))
  }

  /// Creates a menu with any label.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View) {
    body = AnyView(MenuButton("", label: AnyView(label()), items: AnyView(content())))
  }
}

/// A title and its address, which most terminals let the user click.
public struct Link: View {
  private let destination: URL
  private let label: AnyView
  @Environment(\.openURL) private var openURL: OpenURLAction

  /// Creates a link with a title.
  public init(_ title: String, destination: URL) {
    self.init(destination: destination) { Text(title) }
  }

  /// Creates a link with any label.
  public init(destination: URL, @ViewBuilder label: () -> some View) {
    self.destination = destination
    self.label = AnyView(label())
  }

  /// A button that shows the label and the URL, and passes that to `openURL`.
  public var body: some View {
    Button {
      openURL(destination)
    } label: {
      label
      Text(destination.absoluteString).underline()
    }
  }
}

/// A number in a range, as a bar with a button to raise it and one to lower it.
public struct Slider: View {
  /// The label, the bar and the buttons.
  public let body: Stepper

  /// Creates a slider, whose step is by default a tenth of its range.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    @ViewBuilder label: () -> some View = { EmptyView() },
    @ViewBuilder minimumValueLabel: () -> some View = { EmptyView() },
    @ViewBuilder maximumValueLabel: () -> some View = { EmptyView() },
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) where Value.Stride: BinaryFloatingPoint {
    var edited = Binding {
      value.wrappedValue
    } set: { new in
      onEditingChanged(true)
      value.wrappedValue = new
      onEditingChanged(false)
    }
    edited.location = value.location
    let length: Value = bounds.upperBound - bounds.lowerBound
    body = Stepper(value: edited, in: bounds, step: step ?? Value.Stride(length / 10)) {
      label()
      minimumValueLabel()
      Text(bar: Double((value.wrappedValue - bounds.lowerBound) / length))
      maximumValueLabel()
    }
  }

  /// Creates a slider with no label, and an action for the start and the end of each change.
  public init<Value: BinaryFloatingPoint>(
    value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
    onEditingChanged: @escaping (Bool) -> Void
  ) where Value.Stride: BinaryFloatingPoint {
    self.init(
      value: value, in: bounds, step: step, label: { EmptyView() }, onEditingChanged: onEditingChanged)
  }
}

/// A row that shows or hides the rows below it.
public struct DisclosureGroup: View {
  private let label: AnyView
  private let content: () -> AnyView
  private let isExpanded: Binding<Bool>?
  @State private var ownIsExpanded: Bool = false

  /// Creates a group with a title.
  public init(
    _ title: String, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> some View
  ) {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  /// Creates a group with any label.
  public init(
    isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> some View,
    @ViewBuilder label: () -> some View
  ) {
    self.label = AnyView(label())
    self.content = { AnyView(content()) }
    self.isExpanded = isExpanded
  }

  /// The row, and the others while they show.
  public var body: some View {
    let isOpen: Binding<Bool> = isExpanded ?? $ownIsExpanded
    Toggle(isOn: isOpen, marks: (on: "[-]", off: "[+]")) { label }
    if isOpen.wrappedValue { content().padding(.leading, cells: 4) }
  }
}

extension TextField {
  /// Creates a field for a number that a formatter writes and reads.
  public init<Value: Numeric>(
    _ title: String, value: Binding<Value>, formatter: NumberFormatter, prompt: Text? = nil
  ) {
    self.init(title, value: value, prompt: prompt) { ValueText(formatter, in: $0) }
  }

  /// Creates a field for a number that is nil while the text is empty or cannot be read.
  public init<Value: Numeric>(
    _ title: String, value: Binding<Value?>, formatter: NumberFormatter, prompt: Text? = nil
  ) {
    self.init(title, value: value, prompt: prompt) { ValueText<Value>(formatter, in: $0).optional }
  }
}

extension ValueText {
  /// Passes numbers to and from a formatter as decimal text, which an `NSNumber` would round or refuse.
  fileprivate init(_ given: NumberFormatter, in locale: Locale) {
    let formatter: NumberFormatter = given.copy() as? NumberFormatter ?? given
    if formatter.locale == .current { formatter.locale = locale }
    // The default style shows no fraction, which would hide part of a value.
    if formatter.numberStyle == .none, formatter.maximumFractionDigits == 0 {
      formatter.maximumFractionDigits = 15
    }
    self.init(in: formatter.locale) { value in
      Double("\(value)").flatMap { formatter.string(from: value as? Int as NSNumber? ?? NSNumber(value: $0)) }
        ?? ""
    } parse: { text in
      // On Linux the formatter ignores its own limits.
      formatter.number(from: text).flatMap { number in
        let limits = (
          formatter.minimum?.doubleValue ?? -.infinity, formatter.maximum?.doubleValue ?? .infinity
        )
        let isAllowed: Bool = limits.0 <= number.doubleValue && number.doubleValue <= limits.1
        return isAllowed ? Decimal(string: number.stringValue)?.converted() : nil
      }
    }
  }
}

extension Text {
  /// A way to write a date.
  public enum DateStyle: Sendable {
    /// The date, the time of day, or the interval from now, which is computed once when the text is created.
    case date, time, relative, offset, timer
  }

  /// Creates text from a date.
  public init(_ date: Date, style: DateStyle) {
    @Sendable func distance() -> Duration { .seconds(abs(date.timeIntervalSinceNow)) }
    @Sendable func words() -> String {
      distance().formatted(
        .units(allowed: [.days, .hours, .minutes, .seconds], maximumUnitCount: 2).inDefault())
    }
    switch style {
    case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
    case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
    case .relative: self.init(ticking: words)
    case .offset: self.init(ticking: { (date > .now ? "-" : "+") + words() })
    case .timer: self.init(ticking: { distance().formatted(.time(pattern: .minuteSecond)) })
    }
  }

  /// Creates text that shows an image's glyph or name.
  public init(_ image: Image) { self = image.text }
}

extension View {
  /// Makes the view a button.
  ///
  /// The location passed to the action is always zero.
  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: Ignored = nil, perform action: @escaping (CGPoint) -> Void
  )
    -> some View
  {
    onTapGesture(count: count) { action(.zero) }
  }

  /// Calls an action for any of `characters` before any other handling, while the focus is in this view.
  public func onKeyPress(characters: CharacterSet, action: @escaping (KeyPress) -> KeyPress.Result)
    -> some View
  {
    onKeyPress { $0.characters.unicodeScalars.first.map(characters.contains) == true ? action($0) : .ignored }
  }

  /// Puts a menu of actions after the view, which Tab or the Right arrow reaches.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
    HStack {
      self
      Menu(content: menuItems) { Text("…").picture(named: "more") }
    }
  }

  /// Offers a row's actions as ``contextMenu(menuItems:)`` does.
  public func swipeActions(
    edge: Ignored = nil, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    contextMenu(menuItems: content)
  }
}

extension Button {
  /// Creates a button that shows only its title.
  public init(_ title: String, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void) {
    self.init(title, role: role, action: action)
  }
}

extension Label {
  /// Creates a label that shows only its title.
  public init(_ title: String, image: String) { self.init(title, systemImage: image) }
}

extension ToolbarItemPlacement {
  /// A place in the navigation bar.
  public static let navigationBarLeading: Self = .automatic
  /// A place in the navigation bar.
  public static let navigationBarTrailing: Self = .automatic
  /// A place in the navigation bar, by its newer name.
  public static let topBarLeading: Self = .automatic
  /// A place in the navigation bar, by its newer name.
  public static let topBarTrailing: Self = .automatic
  /// A position that a terminal lacks, treated as `automatic`.
  public static let navigation: Self = .automatic
  /// A position that a terminal lacks, treated as `automatic`.
  public static let principal: Self = .automatic
  /// A position that a terminal lacks, treated as `automatic`.
  public static let bottomBar: Self = .automatic
  /// A destructive action, treated as `automatic`.
  public static let destructiveAction: Self = .automatic
  /// A status item, treated as `automatic`.
  public static let status: Self = .automatic
}

/// A toolbar's items, which are views here.
public typealias ToolbarContent = View
/// Builds a toolbar's items.
public typealias ToolbarContentBuilder = ViewBuilder

extension TextContentType {
  /// Ordinary text.
  public static let username: Self = Self(isSecret: false)
  /// Ordinary text.
  public static let emailAddress: Self = .username
  /// Ordinary text.
  public static let name: Self = .username
  /// Ordinary text.
  public static let givenName: Self = .username
  /// Ordinary text.
  public static let familyName: Self = .username
  /// Ordinary text.
  public static let telephoneNumber: Self = .username
  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// Ordinary text.
  public static let URL: Self = .username
  /// Ordinary text.
  public static let fullStreetAddress: Self = .username
  /// Ordinary text.
  public static let postalCode: Self = .username
  /// Part of a card, which is never saved.
  public static let creditCardExpirationMonth: Self = .password
  /// Part of a card, which is never saved.
  public static let creditCardExpirationYear: Self = .password
  /// Part of a card, which is never saved.
  public static let creditCardName: Self = .password
}
