/// What a text field is for.
public struct TextContentType: Hashable, Sendable {
  /// A password, which is never saved.
  public static let password: TextContentType = TextContentType(isSecret: true)
  /// A password that is being chosen, which is never saved.
  public static let newPassword: TextContentType = .password
  /// A code that is valid once, which is never saved.
  public static let oneTimeCode: TextContentType = .password
  /// A card's number, which is never saved.
  public static let creditCardNumber: TextContentType = .password
  /// A card's security code, which is never saved.
  public static let creditCardSecurityCode: TextContentType = .password
  /// A card's expiry date, which is never saved.
  public static let creditCardExpiration: TextContentType = .password

  fileprivate let isSecret: Bool

  package init(isSecret: Bool) {
    self.isSecret = isSecret
  }
}

extension View {
  /// Says what the text fields inside are for, which keeps a password, a code or a card out of the state files.
  public func textContentType(_ type: TextContentType?) -> some View {
    privacySensitive(type?.isSecret == true)
  }
}
