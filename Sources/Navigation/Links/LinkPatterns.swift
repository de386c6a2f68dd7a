/// An app's link patterns together, for code that reads or prints links by itself, such as a command line.
@MainActor
public struct LinkPatterns {
  /// A link to offer for partly typed text.
  ///
  /// One that ends in `/` or `=` needs more text before it is valid.
  package struct Completion {
    package let link: String
    package let title: String?
  }

  private static let mostSuggestions: Int = 50

  /// The app's scheme, in lower case.
  public let scheme: String
  private let patterns: [LinkPattern]

  /// Gathers patterns.
  ///
  /// Where several fit a link, the first that accepts its parts wins.
  public nonisolated init(scheme: String, _ patterns: [LinkPattern]) {
    self.scheme = scheme.lowercased()
    self.patterns = patterns
  }

  /// Each pattern as a user is shown it, such as `order/ID`.
  public var forms: [String] { patterns.map(\.template.form) }

  /// Returns the screens that a link leads to, bottom first, or throws an error that says what is wrong.
  ///
  /// The scheme is optional, and a link to the root has no screens.
  public func path(for text: String) throws(LinkError) -> NavigationPath {
    try target(of: text).path
  }

  /// The link to a value, or nil if no pattern has one.
  public func link(for value: some Hashable) -> DeepLink? {
    NavigationPath([value]).first.flatMap(link(to:))
  }

  /// The link to one screen of a path, or nil if no pattern has one.
  public func link(to screen: NavigationPath.Element) -> DeepLink? {
    for pattern in patterns {
      guard let parts = pattern.parts(screen) else { continue }
      if let link = pattern.template.link(with: parts, scheme: scheme) { return link }
    }
    return nil
  }

  /// The screens that a link leads to, and the tab that they are in.
  package func target(of text: String) throws(LinkError) -> (path: NavigationPath, tab: String?) {
    do throws(LinkError) {
      let link = try DeepLink(text, defaultScheme: scheme)
      guard link.scheme == scheme else {
        throw LinkError("links start with \(scheme)://, not \(link.scheme)://")
      }
      return try target(of: link)
    } catch {
      guard error.isAboutForm else { throw error }
      throw LinkError("\(error); the valid forms are \(forms.joined(separator: ", "))")
    }
  }

  /// The patterns' fixed beginnings that start with `text`, and then what the app's data has for it.
  package func completions(for text: String) -> [Completion] {
    let typed = String(text.trimmingPrefix(scheme + "://"))
    let plain: String = (try? DeepLink(typed, defaultScheme: scheme))?.segments.joined(separator: "/") ?? ""
    let started: [LinkPattern] = patterns.filter {
      $0.suggest != nil && typed.lowercased().hasPrefix($0.template.stem.lowercased())
    }
    guard started.isEmpty else {
      return started.flatMap { suggestions(of: $0, for: String(plain.dropFirst($0.template.stem.count))) }
    }
    var seen: Set<String> = []
    let stems: [Completion] = patterns.map(\.template.stem)
      .filter { $0.lowercased().hasPrefix(typed.lowercased()) && seen.insert($0).inserted }
      .map { Completion(link: $0, title: nil) }
    return typed.isEmpty ? stems : stems + patterns.flatMap { suggestions(of: $0, for: typed) }
  }

  private func suggestions(of pattern: LinkPattern, for text: String) -> [Completion] {
    (pattern.suggest?(text) ?? []).prefix(Self.mostSuggestions).compactMap { value, title in
      link(for: value).map { Completion(link: $0.typedForm, title: title) }
    }
  }

  private func target(of link: DeepLink) throws(LinkError) -> (path: NavigationPath, tab: String?) {
    var faults: [(fault: LinkError, words: Int)] = []
    for pattern in patterns {
      do {
        if let parts = try pattern.template.parts(of: link) {
          return (try pattern.screens(parts), pattern.tab)
        }
      } catch { faults.append((error, pattern.template.words.count)) }
    }
    // The pattern with the most fixed words is the one that the user most likely meant.
    if let likeliest = faults.max(by: { $0.words < $1.words }) { throw likeliest.fault }
    guard !link.segments.isEmpty else { return (NavigationPath(), nil) }
    let fitting: Int = patterns.map { $0.template.fittingCount(of: link) }.max() ?? 0
    let start: String = link.segments[..<fitting].joined(separator: "/")
    if fitting == 0 { throw LinkError("no screen is called \"\(link.segments[0])\"") }
    throw LinkError(
      fitting == link.segments.count
        ? "\"\(start)\" needs more after a slash" : "\"\(start)\" has no part \"\(link.segments[fitting])\"")
  }
}
