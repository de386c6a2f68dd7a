/// A picture, drawn as text.
///
/// A common symbol shows as a glyph. Any other picture shows its name, unless there are words beside it.
public struct Image: View {
  private let glyph: String?
  private let meaning: String

  /// Creates one of the system's symbols.
  public nonisolated init(systemName: String) {
    glyph = Symbol(systemName).glyph
    meaning = Symbol(systemName).meaning
  }

  /// Creates an image that shows as its name.
  public nonisolated init(_ name: String, bundle: Bundle? = nil) {
    glyph = nil
    meaning = name.replacing(".", with: " ")
  }

  /// Creates an image that shows as its name.
  public nonisolated init(decorative name: String, bundle: Bundle? = nil) {
    self.init(name)
  }

  /// The glyph or the name.
  public var body: some View { text.picture(named: meaning, as: glyph == nil ? .name : .glyph) }

  var text: Text { glyph.map { Text($0) } ?? Text("[\(meaning)]").foregroundStyle(.secondary) }

  /// Returns the image unchanged, since it has only one size.
  public func resizable() -> Image { self }

  /// Returns the image unchanged, since it has only one rendering mode.
  public func renderingMode(_ mode: Ignored) -> Image { self }
}

/// A picture from the network, which never loads, and so shows its placeholder.
public struct AsyncImage: View {
  /// The placeholder, without any progress view, since there is nothing to wait for.
  public let body: AnyView

  /// Creates the view, which shows as a picture's name does.
  public init(url: URL?, scale: CGFloat = 1) {
    body = AnyView(Image("picture"))
  }

  /// Creates the view with its placeholder.
  public init(
    url: URL?, scale: CGFloat = 1, @ViewBuilder content: (Image) -> some View,
    @ViewBuilder placeholder: () -> some View
  ) {
    let view: some View = placeholder()
    body = view is ProgressView ? AnyView(Image("picture")) : AnyView(view)
  }

  /// Creates the view from its phases, of which it shows a stand-in for the picture.
  public init(url: URL?, scale: CGFloat = 1, @ViewBuilder content: (AsyncImagePhase) -> some View) {
    body = AnyView(content(.success(Image("picture"))))
  }
}

/// How far a picture has loaded.
public enum AsyncImagePhase {
  /// The phases that SwiftUI has.
  case empty
  case success(Image)
  case failure(any Error)

  /// The picture, once it has loaded.
  public var image: Image? { if case .success(let image) = self { image } else { nil } }

  /// Why it did not load.
  public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}
