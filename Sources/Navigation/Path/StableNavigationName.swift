/// A path value whose saved name does not depend on its Swift name.
///
/// ```swift
/// struct Article: Codable, StableNavigationName {
///   static let navigationName: String = "Blog.Article"
///   static let formerNavigationNames: [String] = ["Blog.Post"]
///   let id: Int
/// }
/// ```
public protocol StableNavigationName: Hashable {
  /// The name under which values of this type are saved.
  static var navigationName: String { get }
  /// Names under which earlier versions saved them; none by default.
  static var formerNavigationNames: [String] { get }
}

extension StableNavigationName {
  /// No former names.
  public static var formerNavigationNames: [String] { [] }
}
