/// How to make the screen for one type of path value.
struct Destination {
  let type: ValueType
  let typeIdentity: ObjectIdentifier
  /// Nil when the entry's value is not of this type, or no longer decodes.
  let view: (Entry) -> DeclaredView?
}

extension [Destination] {
  /// A saved type name that two different destination types share, or nil if there is no such clash.
  var contestedName: String? {
    guard ValueType.hasNamesakes else { return nil }
    for (index, one) in enumerated() {
      for other in self[..<index] where other.typeIdentity != one.typeIdentity {
        if let name = one.type.names.first(where: other.type.names.contains) { return name }
      }
    }
    return nil
  }

  func named(_ typeName: String) -> [Destination] {
    filter { $0.type.names.contains(typeName) }
  }

  /// Returns the view of the first destination that accepts `entry`, or else an explanatory placeholder.
  @MainActor func resolve(_ entry: Entry) -> DeclaredView {
    // A restored value could decode as either of two types that share its name.
    if entry.value == nil, let name = contestedName {
      return .placeholder(for: entry.typeName, reason: "It is ambiguous: \(ValueType.clash(over: name)).")
    }
    for destination in self {
      if let view = destination.view(entry) { return view }
    }
    let reason: String =
      isEmpty || entry.value != nil
      ? "No navigationDestination is registered for this type." : "Its saved value no longer decodes."
    return .placeholder(for: entry.typeName, reason: reason)
  }
}

extension DeclaredView {
  @MainActor static func placeholder(for name: String, reason: String) -> DeclaredView {
    let description = Text("\(reason) The screens around it still work.")
    let view: some View = ContentUnavailableView("Cannot show \(name)", description: description)
      .navigationTitle(name)
      .adjusting { context in
        context.screen.declared.fault = reason
        if context.screen.mode == .shown { context.screen.layer.declared.isIncomplete = true }
      }
    return DeclaredView(view: AnyView(view), environment: nil, revision: 0)
  }
}

extension View {
  /// Registers the screen for pushed values of one type.
  ///
  /// Declare it on the stack's root content, or on a pushed screen for the screens above that one.
  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    adjusting { context in
      guard !context.environment[.isProbe] else { return }
      let environment: EnvironmentValues = context.environment
      let revision: Int = context.revision
      let declared = Destination(type: ValueType.of(type), typeIdentity: ObjectIdentifier(type)) { entry in
        entry.value(as: type).map { value in
          DeclaredView(view: .deferred { destination(value) }, environment: environment, revision: revision)
        }
      }
      if let level = context.stackLevel {
        level.ownDestinations.append(declared)
      } else {
        context.environment[.outerDestinations].append(declared)
      }
    }
  }

  /// Names the screen in the breadcrumbs and the stack overview.
  public func navigationTitle(_ title: some StringProtocol) -> some View {
    let title = String(title)
    return adjusting { context in
      context.screen.declared.title = title.isEmpty ? nil : title
      if context.isSensitive { context.graph.secrets.withhold(title) }
    }
  }

  /// Names the screen with the string of a `Text`.
  public func navigationTitle(_ title: Text) -> some View {
    navigationTitle(title.string)
  }

  /// Adds words about the screen, under the breadcrumbs.
  public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View {
    let subtitle = String(subtitle)
    return adjusting { $0.screen.declared.subtitle = subtitle.isEmpty ? nil : subtitle }
  }

  /// Disables Back on the screen, so that the user can leave it only through its own buttons.
  public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
    adjusting { $0.screen.declared.hidesBack = hidesBackButton }
  }
}

extension LibraryKey<[Destination]> {
  /// The destinations that are declared outside any stack, for a stack further in.
  static let outerDestinations: LibraryKey = LibraryKey([], reach: .layer)
}
