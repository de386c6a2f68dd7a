extension WindowGroup: FoundationBridge {
  package nonisolated static var defaults: any SharedDefaults { StandardDefaults() }
}

/// Connects `UserDefaults.standard` to `@AppStorage`, and has it saved with the settings.
private struct StandardDefaults: SharedDefaults {
  /// The values without the registered defaults.
  ///
  /// On Linux, this is the name of the standard domain.
  private var stored: [String: Any] {
    // Asked for by name before any value has been read, the domain would not load its file.
    _ = UserDefaults.standard.object(forKey: "")
    return UserDefaults.standard.persistentDomain(forName: "kCFPreferencesCurrentApplication") ?? [:]
  }

  func text(for key: String) -> String? {
    UserDefaults.standard.object(forKey: key).flatMap(Self.text(of:))
  }

  func set(_ text: String?, as value: Any?, for key: String) {
    guard let text else { return UserDefaults.standard.removeObject(forKey: key) }
    guard value != nil || self.text(for: key) != text else { return }
    // Store text from the file as a Bool or a number if that converts back to the same text.
    let candidates: [Any?] = value == nil ? [Bool(text), Int(text), Double(text)] : [value]
    let typed: Any? = candidates.compactMap { $0 }.first { Self.text(of: $0) == text }
    UserDefaults.standard.set(typed ?? text, forKey: key)
  }

  func archives(except keys: Set<String>) -> [String: String] {
    stored.filter { !keys.contains($0.key) }.compactMapValues { value in
      (try? PropertyListSerialization.data(fromPropertyList: [value], format: .xml, options: 0))
        .map { String(decoding: $0, as: UTF8.self) }
    }
  }

  func setArchive(_ text: String?, for key: String) {
    let list: Any? = text.flatMap {
      try? PropertyListSerialization.propertyList(from: Data($0.utf8), format: nil)
    }
    UserDefaults.standard.set((list as? [Any])?.first, forKey: key)
  }

  func emptyOwnFile() {
    let values: [String: Any] = stored
    guard !values.isEmpty else { return }
    values.keys.forEach(UserDefaults.standard.removeObject)
    _ = UserDefaults.standard.synchronize()
    for (key, value) in values { UserDefaults.standard.set(value, forKey: key) }
  }

  private static func text(of value: Any) -> String? {
    switch value {
    case let text as String: text
    case let data as Data: data.base64EncodedString()
    case is Bool, is Int, is Double, is Float, is Date:
      (value as? any Encodable).flatMap { try? JSONEncoder().encode($0) }.map {
        String(decoding: $0, as: UTF8.self)
      }
    default: nil
    }
  }
}

extension UserDefaults {
  /// Stores a whole URL, of which Foundation on Linux keeps only the path.
  public func set(_ url: URL?, forKey key: String) {
    set(url.map { $0.isFileURL ? $0.path : $0.absoluteString } as Any?, forKey: key)
  }

  /// Returns a stored URL, or the file URL for a stored path.
  public func url(forKey key: String) -> URL? {
    string(forKey: key).flatMap { text in
      URL(string: text).flatMap { $0.scheme == nil ? nil : $0 }
        ?? URL(fileURLWithPath: NSString(string: text).expandingTildeInPath)
    }
  }

  /// Returns a stored value, by the name that Objective-C gives this on Apple's systems.
  public func value(forKey key: String) -> Any? { object(forKey: key) }

  /// Stores a value, by the name that Objective-C gives this on Apple's systems.
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
