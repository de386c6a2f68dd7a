extension WindowGroup: DefaultsSource {
  package nonisolated static var defaults: any SharedDefaults { StandardDefaults() }
}

/// Connects `UserDefaults.standard` to `@AppStorage`, and saves it, which Linux does not do automatically.
private struct StandardDefaults: SharedDefaults {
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

  func save() -> Bool {
    UserDefaults.standard.synchronize()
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
  /// Stores a value, by the name that Objective-C gives this on Apple's systems.
  public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
