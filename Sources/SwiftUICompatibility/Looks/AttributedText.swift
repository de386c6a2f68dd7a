extension AttributeScopes {
  /// The attributes that `Text` shows.
  public struct SwiftUIAttributes: AttributeScope {
    /// The key of the text's colour.
    public enum ForegroundColorAttribute: AttributedStringKey {
      /// A colour of the terminal's palette.
      public typealias Value = Color
      /// The attribute's name.
      public static let name: String = "SwiftUI.ForegroundColor"
    }

    /// The key of the colour behind the text.
    public enum BackgroundColorAttribute: AttributedStringKey {
      /// A colour of the terminal's palette.
      public typealias Value = Color
      /// The attribute's name.
      public static let name: String = "SwiftUI.BackgroundColor"
    }

    /// The key of the font.
    public enum FontAttribute: AttributedStringKey {
      /// A font, of which the weight and the slant show.
      public typealias Value = Font
      /// The attribute's name.
      public static let name: String = "SwiftUI.Font"
    }

    /// The key of the underline.
    public enum UnderlineStyleAttribute: AttributedStringKey {
      /// Any style gives the terminal's one underline.
      public typealias Value = Ignored
      /// The attribute's name.
      public static let name: String = "SwiftUI.UnderlineStyle"
    }

    /// The text's colour.
    public let foregroundColor: ForegroundColorAttribute
    /// The colour behind the text.
    public let backgroundColor: BackgroundColorAttribute
    /// The font.
    public let font: FontAttribute
    /// The underline.
    public let underlineStyle: UnderlineStyleAttribute
  }
}

extension AttributeDynamicLookup {
  /// Gives an attributed string the attributes of `Text` as properties.
  public subscript<Key: AttributedStringKey>(
    dynamicMember path: KeyPath<AttributeScopes.SwiftUIAttributes, Key>
  ) -> Key {
    self[Key.self]
  }
}

extension Text {
  /// Creates text with the colours, fonts and underlines of an attributed string.
  @_disfavoredOverload
  public init(_ attributed: AttributedString) {
    self.init(
      joining: attributed.runs.map { run in
        var text = Text(String(String.UnicodeScalarView(attributed[run.range].unicodeScalars)))
        text = text.foregroundStyle(run.foregroundColor ?? .primary).filled(
          with: run.backgroundColor ?? .primary)
        text = run.font?.isItalic == true ? text.italic() : text
        return (run.underlineStyle == nil ? text : text.underline()).bold(run.font?.isBold == true)
      })
  }
}
