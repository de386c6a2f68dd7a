/// Pops a screen, or closes a sheet, when called.
public struct DismissAction {
  /// Performs the dismissal, given the result to return or nil.
  let action: @MainActor ((any Codable)?) -> Void

  /// Pops the screen and any above it, and removes them from the forward history.
  ///
  /// At the root of a sheet it closes the sheet. At any other root, or once the screen is gone, it does
  /// nothing.
  @MainActor public func callAsFunction() {
    action(nil)
  }

  /// Dismisses the screen, and sends a value to the nearest screen beneath it that listens for that type.
  ///
  /// See ``View/onNavigationResult(of:perform:)``. If the screen is already closed, the value is discarded.
  @MainActor public func callAsFunction(returning result: some Codable) {
    action(result)
  }
}

/// Shows a notice when called.
public struct NotifyAction {
  var action: @MainActor (String, _ isWarning: Bool) -> Void = { _, _ in }

  /// Shows the message above the key hints until the next key.
  @MainActor public func callAsFunction(_ message: String) {
    action(message, true)
  }

  /// Shows the message as a success rather than as a warning.
  @MainActor public func callAsFunction(success message: String) {
    action(message, false)
  }
}

/// Runs another program in the terminal when called.
public struct RunInTerminalAction {
  var action: @MainActor ([String]) async throws -> Int32 = { _ in throw CancellationError() }

  /// Saves the state, runs a program such as an editor or a pager, and takes the terminal back.
  ///
  /// ```swift
  /// Button("Edit") { Task { try await runInTerminal(["vim", path]) } }
  /// ```
  ///
  /// - Parameter arguments: The program, which is looked for on the `PATH`, and then its arguments. No shell
  ///   reads them.
  /// - Returns: The exit status, or 128 plus the signal that ended the program.
  /// - Throws: An error with a user-facing description if the program cannot be started. The window also
  ///   shows it as a notice.
  @MainActor @discardableResult
  public func callAsFunction(_ arguments: [String]) async throws -> Int32 {
    try await action(arguments)
  }
}

/// Ends the app when called.
public struct QuitAction {
  var action: @MainActor (Int32) -> Void = { _ in }

  /// Saves the state, restores the terminal, and exits with a status.
  @MainActor public func callAsFunction(status: Int32 = 0) {
    action(status)
  }
}

/// Copies text when called.
public struct CopyAction {
  var action: @MainActor (String) -> Void = { _ in }

  /// Puts text on the terminal's clipboard or in tmux's buffer, and says which in a notice.
  @MainActor public func callAsFunction(_ text: String) {
    action(text)
  }
}
