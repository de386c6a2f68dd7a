/// A stack, by SwiftUI's older name.
public struct NavigationView: View {
  /// The stack.
  public let body: NavigationStack

  /// Creates the stack.
  public init(@ViewBuilder content: () -> some View) {
    body = NavigationStack(root: content)
  }
}

/// Which columns of a split view an app would like to show.
///
/// `detailOnly` shows one column at a time. Otherwise the window's width decides.
public enum NavigationSplitViewVisibility: Codable, Sendable {
  /// The choices that SwiftUI has.
  case automatic, all, doubleColumn, detailOnly
}

extension NavigationSplitView {
  /// Creates a view of two columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>, @ViewBuilder sidebar: () -> some View,
    @ViewBuilder detail: () -> some View
  ) {
    self.init(
      Self(sidebar: sidebar, detail: detail), showsOneColumn: columnVisibility.wrappedValue == .detailOnly)
  }

  /// Creates a view of three columns.
  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>, @ViewBuilder sidebar: () -> some View,
    @ViewBuilder content: () -> some View, @ViewBuilder detail: () -> some View
  ) {
    self.init(
      Self(sidebar: sidebar, content: content, detail: detail),
      showsOneColumn: columnVisibility.wrappedValue == .detailOnly)
  }
}

extension NavigationLink {
  /// Creates a link that is open while a binding holds its tag, in SwiftUI's older spelling.
  public init<Tag: Hashable>(
    destination: Destination, tag: Tag, selection: Binding<Tag?>, @ViewBuilder label: () -> Label
  ) {
    var isActive = Binding {
      selection.wrappedValue == tag
    } set: { isOn in
      if isOn || selection.wrappedValue == tag { selection.wrappedValue = isOn ? tag : nil }
    }
    isActive.location = selection.location?.appending(tag)
    self.init(destination: destination, isActive: isActive, label: label)
  }

  /// Creates a link that is open while a binding holds its tag, with any label.
  public init<Tag: Hashable>(
    tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination,
    @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), tag: tag, selection: selection, label: label)
  }

  /// Creates a link that is open while a binding holds its tag, with a title.
  public init<Tag: Hashable>(_ title: String, destination: Destination, tag: Tag, selection: Binding<Tag?>)
  where Label == Text {
    self.init(destination: destination, tag: tag, selection: selection) { Text(title) }
  }

  /// Creates a link that is open while a binding holds its tag, with a title.
  public init<Tag: Hashable>(
    _ title: String, tag: Tag, selection: Binding<Tag?>, @ViewBuilder destination: () -> Destination
  ) where Label == Text {
    self.init(title, destination: destination(), tag: tag, selection: selection)
  }

  /// Creates a link that a binding can open too, with any label.
  public init(
    isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label
  ) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  /// Creates a link that a binding can open too, with a title.
  public init(_ title: String, destination: Destination, isActive: Binding<Bool>) where Label == Text {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  /// Creates a link that a binding can open too, with a title.
  public init(_ title: String, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination)
  where Label == Text {
    self.init(title, destination: destination(), isActive: isActive)
  }

  /// Does nothing.
  public func isDetailLink(_ isDetailLink: Bool) -> NavigationLink { self }
}

/// The older way to dismiss a screen.
public struct PresentationMode {
  fileprivate let action: DismissAction
  /// Whether the screen was pushed or presented.
  public let isPresented: Bool

  /// Pops the screen, or closes its sheet.
  @MainActor public func dismiss() { action() }
}

extension EnvironmentValues {
  /// The older way to dismiss a screen.
  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(action: dismiss, isPresented: isPresented))
  }
}

extension View {
  /// Names the screen, by SwiftUI's older name.
  public func navigationBarTitle(_ title: String, displayMode: Ignored = nil) -> some View {
    navigationTitle(title)
  }

  /// Names the screen, by SwiftUI's older name.
  public func navigationBarTitle(_ title: Text, displayMode: Ignored = nil) -> some View {
    navigationTitle(title)
  }

  /// Names the screen, and gives it a menu in its toolbar.
  public func navigationTitle(_ title: String, @ViewBuilder actions: () -> some View) -> some View {
    navigationTitle(title).toolbar { Menu("Menu", content: actions) }
  }

  /// Adds buttons to the toolbar, by SwiftUI's older name.
  public func navigationBarItems(leading: some View = EmptyView(), trailing: some View = EmptyView())
    -> some View
  {
    toolbar {
      leading
      trailing
    }
  }

  /// Shows a view as a sheet.
  public func popover(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View)
    -> some View
  {
    sheet(isPresented: isPresented, content: content)
  }

  /// Gives the screen a search field, with a prompt that is a text.
  public func searchable(text: Binding<String>, prompt: Text) -> some View {
    searchable(text: text, prompt: prompt.string)
  }

  /// Gives the screen a search field and a binding for whether it is in use, ignoring `placement`.
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>, placement: Ignored, prompt: String = "Search"
  )
    -> some View
  {
    searchable(text: text, isPresented: isPresented, prompt: prompt)
  }

  /// Gives the screen a search field, ignoring `placement`.
  public func searchable(text: Binding<String>, placement: Ignored, prompt: String = "Search") -> some View {
    searchable(text: text, prompt: prompt)
  }
}
