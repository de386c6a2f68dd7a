@_exported import SwiftUICompatibility

/// An app that follows SwiftUI's rules.
///
/// It takes the place of TerminalUI's `App`.
public typealias App = PortedApp

/// State that a view's initialiser can assign.
///
/// It takes the place of TerminalUI's `State`.
public typealias State = PortedState
