/// Turns an app's links into path values.
public protocol LinkHandler {
  /// The app's scheme, in lower case and without `://`.
  var scheme: String { get }
  /// The valid forms, such as `product/ID`, which follow the message about a bad link.
  var forms: [String] { get }

  /// The screens that a link pushes; none stands for the root.
  func path(for link: DeepLink) throws(LinkError) -> NavigationPath

  /// Links that start with what was typed, or that it may stand for.
  ///
  /// One that ends in `/` or `=` is still unfinished.
  func completions(for text: String) -> [String]

  /// What to show beside one of the completions, such as the name that goes with an id.
  func title(ofCompletion link: String) -> String?
}

extension LinkHandler {
  /// No completions.
  public func completions(for text: String) -> [String] { [] }

  /// No title.
  public func title(ofCompletion link: String) -> String? { nil }

  /// The screens for a link as typed, or an error that names the fault and the valid forms.
  public func path(for text: String) throws(LinkError) -> NavigationPath {
    do throws(LinkError) {
      let link = try DeepLink(text, defaultScheme: scheme)
      guard link.scheme == scheme else {
        throw LinkError("links start with \(scheme)://, not \(link.scheme)://")
      }
      return try path(for: link)
    } catch {
      guard error.isAboutForm else { throw error }
      throw LinkError("\(error); the valid forms are \(forms.joined(separator: ", "))")
    }
  }
}

/// Why a link leads nowhere.
public struct LinkError: Error, Equatable, CustomStringConvertible {
  /// A clause that names the part at fault.
  public let description: String
  fileprivate var isAboutForm: Bool = true

  /// Creates an error from a clause such as `no screen is called "x"`.
  ///
  /// The valid forms are listed after it.
  public init(_ description: String) {
    self.description = description
  }

  /// Creates an error for a link of the right form, from a clause such as `no product has the id "42"`.
  public init(missing description: String) {
    self.description = description
    isAboutForm = false
  }
}
