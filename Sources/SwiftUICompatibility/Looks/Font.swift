extension Font {
  /// One of the named fonts.
  public typealias TextStyle = Font

  /// A title's font.
  public static let largeTitle: Font = title
  /// A title's font.
  public static let title2: Font = title
  /// A title's font.
  public static let title3: Font = title
  /// A title's font.
  public static let headline: Font = title
  /// A title's font.
  public static let title: Font = Font(isBold: true)
  /// A font for ordinary text.
  public static let body: Font = Font()
  /// A font for ordinary text.
  public static let callout: Font = body
  /// A font for ordinary text.
  public static let subheadline: Font = body
  /// A font for small print.
  public static let caption: Font = Font(isDim: true)
  /// A font for small print.
  public static let caption2: Font = caption
  /// A font for small print.
  public static let footnote: Font = caption

  /// A font that is bold from 20 points, and dim below 12.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Ignored = nil) -> Font {
    Font(isBold: size >= 20, isDim: size < 12).weight(weight)
  }

  /// One of the named fonts.
  public static func system(_ style: TextStyle, design: Ignored = nil, weight: Weight? = nil) -> Font {
    style.weight(weight)
  }

  /// A font by its size alone.
  public static func custom(_ name: String, size: CGFloat, relativeTo: TextStyle = .body) -> Font {
    system(size: size)
  }

  /// The font, in bold from `.semibold` up.
  public func weight(_ weight: Weight?) -> Font { weight ?? .regular >= .semibold ? bold() : self }

  /// The font in bold.
  public func bold() -> Font { Font(isBold: true, isDim: isDim, isItalic: isItalic) }

  /// The font in italics.
  public func italic() -> Font { Font(isBold: isBold, isDim: isDim, isItalic: true) }

  /// Returns the font unchanged, since every terminal font is monospaced.
  public func monospaced() -> Font { self }

  /// Returns the font unchanged, since every terminal font is monospaced.
  public func monospacedDigit() -> Font { self }
}

extension Font.Weight {
  /// A light weight.
  public static let ultraLight: Font.Weight = .light
  /// A light weight.
  public static let thin: Font.Weight = .light
  /// The heaviest weight.
  public static let black: Font.Weight = .heavy
}

extension View {
  /// Sets the font of the text inside.
  public func font(_ font: Font?) -> some View {
    let styled: some View = bold(font?.isBold == true).italic(font?.isItalic == true)
    return font?.isDim == true ? AnyView(styled.foregroundStyle(Color.secondary)) : AnyView(styled)
  }
}

extension Text {
  /// The text in a font.
  public func font(_ font: Font?) -> Text {
    let text: Text = bold(font?.isBold == true).foregroundColor(font?.isDim == true ? .secondary : nil)
    return font?.isItalic == true ? text.italic() : text
  }
}
