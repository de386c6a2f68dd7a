import Terminal

extension View {
  /// Colours the text inside.
  public func foregroundStyle(_ color: Color) -> some View {
    adjusting {
      $0.style = Style(color.style.hue, $0.style.traits.subtracting(.dim).union(color.style.traits))
    }
  }

  /// Makes the text inside bold.
  public func bold() -> some View {
    adjusting { $0.style.traits.insert(.bold) }
  }

  /// Ends the text inside with an ellipsis after some lines, or with nil, lets it wrap freely.
  public func lineLimit(_ number: Int?) -> some View {
    adjusting { $0.lineLimit = number ?? .max }
  }

  /// Leaves the view out when its screen or list row has fewer columns, so that tables give way.
  public func hidden(whenNarrowerThan columns: Int) -> some View {
    AnyView { context, nodes in
      if context.width >= columns { context.build(self, into: &nodes) }
    }
  }
}
