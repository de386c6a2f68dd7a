// Modifiers that mostly change looks, but that can also hide a view or carry words.
extension View {
  /// Hides the view, and keeps its room, at an opacity too low to be seen.
  public func opacity(_ opacity: Double) -> some View { obscured(if: opacity < 0.05) }

  /// Shades the view out, at a radius from which its words could not be read.
  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    obscured(if: radius >= 3, isShaded: true)
  }

  /// Hides the view at a scale too small to be seen.
  public func scaleEffect(_ scale: CGFloat, anchor: Ignored = nil) -> some View {
    obscured(if: abs(scale) < 0.05)
  }

  /// Hides a view that is moved so far that it would be off a phone's screen, as a closed drawer is.
  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    obscured(if: abs(x) >= 250 || abs(y) >= 500)
  }

  /// Hides the tab bar, or the screen's toolbar, with their keys.
  public func toolbar(_ visibility: Visibility, for bars: Ignored...) -> some View {
    hiding(visibility, bars)
  }

  /// Hides the tab bar, or the screen's toolbar, with their keys.
  public func toolbarVisibility(_ visibility: Visibility, for bars: Ignored...) -> some View {
    hiding(visibility, bars)
  }

  /// Hides the screen's toolbar, with its keys.
  public func navigationBarHidden(_ hidden: Bool) -> some View { hidingBars(toolbar: hidden, tabs: false) }

  /// Names a picture in the key hints and the tab bar.
  public func accessibilityLabel(_ label: String) -> some View { named(label) }

  /// Names a picture in the key hints and the tab bar.
  public func accessibilityLabel(_ label: Text) -> some View { named(label.string) }

  /// Names a picture in the key hints and the tab bar.
  public func accessibility(label: Text) -> some View { named(label.string) }

  private func hiding(_ visibility: Visibility, _ bars: [Ignored]) -> some View {
    let hidden: [Ignored] = visibility == .hidden ? (bars.isEmpty ? [.navigationBar] : bars) : []
    return hidingBars(
      toolbar: hidden.contains(.navigationBar) || hidden.contains(.automatic), tabs: hidden.contains(.tabBar))
  }
}
