/// Converts a `@ScreenStorage` or `@AppStorage` value to and from text: strings unchanged, the rest as JSON.
struct StoredText<Value> {
  let encode: (Value) -> String?
  let decode: (String) -> Value?
}

extension StoredText where Value: Codable {
  static var codable: StoredText {
    StoredText { value in
      if Value.self == String.self { return value as? String }
      let encoder = JSONEncoder()
      encoder.outputFormatting = .sortedKeys
      return (try? encoder.encode(value)).map { String(decoding: $0, as: UTF8.self) }
    } decode: { text in
      Value.self == String.self
        ? text as? Value : try? JSONDecoder().decode(Value.self, from: Data(text.utf8))
    }
  }
}

extension StoredText where Value: RawRepresentable, Value.RawValue: Codable {
  static var rawValue: StoredText {
    let raw: StoredText<Value.RawValue> = .codable
    return StoredText(encode: { raw.encode($0.rawValue) }, decode: { raw.decode($0).flatMap(Value.init) })
  }
}

extension StoredText {
  /// A variant that stores JSON strings unquoted, so that an enum, a `String` and a `String?` can share a
  /// key.
  ///
  /// It still reads quoted text, and keeps the quotes if the bare text would decode as another value.
  var unquoted: StoredText {
    guard Value.self != String.self else { return self }
    return StoredText { value in
      guard let json = encode(value) else { return nil }
      let bare: String? = try? JSONDecoder().decode(String.self, from: Data(json.utf8))
      return bare.flatMap { decode($0) == nil ? $0 : nil } ?? json
    } decode: { text in
      decode(text)
        ?? (try? JSONEncoder().encode(text)).flatMap { decode(String(decoding: $0, as: UTF8.self)) }
    }
  }
}

extension StoredText {
  /// A conversion that supports strings, Codable values and enum cases, and returns nil for anything else.
  static var anyValue: StoredText {
    StoredText { value in
      Value.self == String.self ? value as? String : ValueType.of(Value.self).encodeOrName(value)
    } decode: { text in
      (Value.self == String.self ? text : ValueType.of(Value.self).decode(text)).flatMap { $0 as? Value }
    }
  }

}
