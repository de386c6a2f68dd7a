/// Says that there is nothing to show, and what to do about it.
public struct ContentUnavailableView: View {
  private let title: String
  private let description: Text?

  /// Creates the message.
  public init(_ title: String, description: Text? = nil) {
    self.title = title
    self.description = description
  }

  /// The title above the description.
  public var body: some View {
    VStack {
      Text(title).bold()
      if let description { description.foregroundStyle(.secondary) }
    }
    .padding(.horizontal, Canvas.gutter)
  }
}
