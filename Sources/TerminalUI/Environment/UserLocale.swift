import Glibc

extension Locale {
  /// The locale that the environment names, which Foundation ignores on Linux.
  package static let user: Locale = {
    let names: [String] = ["LC_ALL", "LC_NUMERIC", "LANG"].compactMap { (name: String) in
      getenv(name).map { String(cString: $0) }
    }
    let name: Substring = names.first { !$0.isEmpty }?.prefix { $0 != "." && $0 != "@" } ?? ""
    return ["", "C", "POSIX"].contains(name) ? .autoupdatingCurrent : Locale(identifier: String(name))
  }()
}

extension FormatStyle {
  /// The format in a locale, unless the app has given it one.
  package func inDefault(_ locale: Locale = .user) -> Self {
    self == self.locale(.autoupdatingCurrent) ? self.locale(locale) : self
  }
}

extension EnvironmentValues {
  private struct LocaleKey: EnvironmentKey {
    static var defaultValue: Locale { .user }
  }

  /// The locale in which fields write and read numbers and dates.
  public var locale: Locale {
    get { self[LocaleKey.self] }
    set { self[LocaleKey.self] = newValue }
  }
}
