/// A picture, which shows as a glyph if it is a common symbol, and otherwise as its name.
public struct Image: View {
  private let glyph: String?
  private let name: String
  private let meaning: String

  /// Creates one of the system's symbols.
  public nonisolated init(systemName: String) {
    glyph = Symbol(systemName).glyph
    name = systemName
    meaning = Symbol(systemName).meaning
  }

  /// Creates an image that shows as its name.
  public nonisolated init(_ name: String, bundle: Bundle? = nil) {
    glyph = nil
    self.name = name
    meaning = name.replacing(".", with: " ")
  }

  /// Creates an image that shows as one mark.
  public nonisolated init(decorative name: String, bundle: Bundle? = nil) {
    glyph = "▣"
    self.name = name
    meaning = name
  }

  /// The glyph or the name.
  public var body: some View { text.picture(named: meaning) }

  var text: Text { glyph.map { Text($0) } ?? Text("[\(name)]").foregroundStyle(.secondary) }

  /// Returns the image unchanged, since it has only one size.
  public func resizable() -> Image { self }

  /// Returns the image unchanged, since it has only one rendering mode.
  public func renderingMode(_ mode: Ignored) -> Image { self }
}
