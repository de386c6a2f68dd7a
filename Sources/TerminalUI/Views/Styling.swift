import Terminal

/// A style of text, of which a terminal can show little.
///
/// The named fonts come with `import SwiftUI`.
public struct Font: Hashable, Sendable {
  /// How heavy text is.
  public enum Weight: Comparable, Sendable {
    /// The weights that a terminal shows as regular.
    case light, regular, medium
    /// The weights that it shows as bold.
    case semibold, bold, heavy
  }

  package let isBold: Bool
  package let isDim: Bool
  package let isItalic: Bool

  package init(isBold: Bool = false, isDim: Bool = false, isItalic: Bool = false) {
    self.isBold = isBold
    self.isDim = isDim
    self.isItalic = isItalic
  }
}

extension View {
  /// Colours the text inside.
  public func foregroundStyle(_ color: Color) -> some View {
    adjusting {
      $0.style = Style(color.style.hue, $0.style.traits.subtracting(.dim).union(color.style.traits))
      $0.isInkClear = color.description == "clear"
    }
  }

  /// Colours the text inside, by SwiftUI's older name.
  public func foregroundColor(_ color: Color) -> some View {
    foregroundStyle(color)
  }

  /// Makes the text inside bold from `.semibold` up, and otherwise regular.
  public func fontWeight(_ weight: Font.Weight) -> some View {
    adjusting { context in
      if weight >= .semibold {
        context.style.traits.insert(.bold)
      } else {
        context.style.traits.remove(.bold)
      }
    }
  }

  /// Makes the text inside bold.
  public func bold() -> some View {
    adjusting { $0.style.traits.insert(.bold) }
  }

  /// Makes the text inside bold, if `isActive`.
  public func bold(_ isActive: Bool) -> some View {
    adjusting { if isActive { $0.style.traits.insert(.bold) } }
  }

  /// Puts the text inside in italics, if `isActive`.
  public func italic(_ isActive: Bool = true) -> some View {
    adjusting { if isActive { $0.style.traits.insert(.italic) } }
  }

  /// Dims the text inside if `isActive`, since a terminal cannot strike it out.
  public func strikethrough(_ isActive: Bool = true, color: Color? = nil) -> some View {
    adjusting { if isActive { $0.style.traits.insert(.dim) } }
  }

  /// Ends the text inside with an ellipsis after some lines, or with nil, lets it wrap freely.
  public func lineLimit(_ number: Int?) -> some View {
    adjusting { $0.lineLimit = number ?? .max }
  }

  /// Hides the view when its screen or list row is narrower than `columns`.
  public func hidden(whenNarrowerThan columns: Int) -> some View {
    AnyView { context, nodes in
      if context.width >= columns { context.build(self, into: &nodes) }
    }
  }
}
