/// Says that there is nothing to show, and what to do about it.
public struct ContentUnavailableView: View, PrimitiveView {
  private let label: AnyView
  private let description: AnyView
  private let actions: AnyView

  /// Creates the message.
  public init(_ title: String, description: Text? = nil) {
    self.init(label: { Text(title) }, description: { description })
  }

  /// Creates the message from any views, with buttons below it.
  public init(
    @ViewBuilder label: () -> some View, @ViewBuilder description: () -> some View = { EmptyView() },
    @ViewBuilder actions: () -> some View = { EmptyView() }
  ) {
    self.label = AnyView(label())
    self.description = AnyView(description())
    self.actions = AnyView(actions())
  }

  /// Creates the message, with no image.
  public init(_ title: String, systemImage: String, description: Text? = nil) {
    self.init(title, description: description)
  }

  /// Says that a search found nothing.
  public static var search: ContentUnavailableView { ContentUnavailableView("No results") }

  /// Says that a search for some text found nothing.
  public static func search(text: String) -> ContentUnavailableView {
    ContentUnavailableView("No results for “\(text)”")
  }

  /// The title above the description.
  public var body: some View {
    VStack {
      label.bold()
      description.foregroundStyle(.secondary)
      actions
    }
    .padding(.horizontal, Canvas.gutter)
    .adjusting { $0.screen.declared.unavailability = $0.words(of: label) }
  }
}
