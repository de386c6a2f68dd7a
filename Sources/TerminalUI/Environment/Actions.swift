/// Pops a screen, or closes a sheet, when called.
public struct DismissAction {
  /// Takes the result, if there is one.
  let action: @MainActor ((any Codable)?) -> Void

  /// Pops the screen and any above it, for good: Forward does not bring them back.
  ///
  /// At the root of a sheet it closes the sheet. At any other root, or once the screen is gone, it does nothing.
  @MainActor public func callAsFunction() {
    action(nil)
  }

  /// Dismisses the screen, and gives a value to the nearest screen beneath that listens for its type.
  ///
  /// See ``View/onNavigationResult(of:perform:)``. Once the screen is gone, the value goes nowhere.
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

  /// Shows a message that is good news, and not a warning.
  @MainActor public func callAsFunction(success message: String) {
    action(message, false)
  }
}

/// Gives the terminal to another program when called.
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
  /// - Throws: A sentence for the user if the program cannot be started. The window shows it too.
  @MainActor @discardableResult
  public func callAsFunction(_ arguments: [String]) async throws -> Int32 {
    try await action(arguments)
  }
}

/// Ends the app when called.
public struct QuitAction {
  var action: @MainActor (Int32) -> Void = { _ in }

  /// Saves the state, gives the terminal back, and exits with a status.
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
