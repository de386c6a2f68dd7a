/// Says that there is nothing to show, and what to do about it.
public struct ContentUnavailableView: View, PrimitiveView {
  private let title: String
  private let description: Text?

  /// Creates the message.
  public init(_ title: String, description: Text? = nil) {
    self.title = title
    self.description = description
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
      Text(title).bold()
      if let description { description.foregroundStyle(.secondary) }
    }
    .padding(.horizontal, Canvas.gutter)
    .adjusting { $0.screen.declared.unavailability = title }
  }
}
