/// Everything that one state file holds.
package struct SavedWindow: Sendable {
  /// The stack of the router that opened the file.
  package var stack: SavedStack = SavedStack()
  /// The outermost screen, which holds every other stack, tab and sheet.
  package var app: SavedScreen = SavedScreen()

  /// Forgets every screen.
  func clear() {
    app[\.self] = ScreenState()
    stack.clear()
    stack.move(to: stack.path, tabs: SavedStack.Tabs())
  }
}
