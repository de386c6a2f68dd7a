// What is left out on purpose, so that the compiler can say what to use.

/// Left out.
@available(*, unavailable, message: "use a Picker of colours")
public enum ColorPicker {}

/// Left out.
@available(*, unavailable, message: "there is no UIKit; write the view in SwiftUI")
public protocol UIViewRepresentable {}

/// Left out.
@available(*, unavailable, message: "there is no UIKit; write the view in SwiftUI")
public protocol UIViewControllerRepresentable {}

/// Left out.
@available(*, unavailable, message: "a terminal has no gestures; use a Button or .onKeyPress")
public enum DragGesture {}

extension View {
  /// Left out.
  @available(
    *, unavailable, message: "a sheet always has the keyboard; use .safeAreaInset or a NavigationSplitView"
  )
  public func presentationBackgroundInteraction(_ interaction: Ignored) -> some View { self }

  /// Left out.
  @available(*, unavailable, message: "a terminal has no gestures; use a Button or .onKeyPress")
  public func gesture(_ gesture: Any) -> some View { self }

  /// Left out.
  @available(*, unavailable, message: "a terminal has no long press; use .contextMenu or .keyAction")
  public func onLongPressGesture(minimumDuration: Double = 0, perform: () -> Void) -> some View { self }

  /// Left out.
  @available(*, unavailable, message: "there is no NSUserActivity; use .restoresNavigation() or .onOpenURL")
  public func onContinueUserActivity(_ type: String, perform: (Any) -> Void) -> some View { self }
}
