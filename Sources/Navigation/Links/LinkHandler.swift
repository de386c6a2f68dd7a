/// Turns an app's links into path values.
public protocol LinkHandler {
  /// The app's scheme, in lower case and without `://`.
  var scheme: String { get }
  /// The valid link forms, such as `product/ID`, which are listed in the error message for a bad link.
  var forms: [String] { get }

  /// Returns the values that a link pushes, or an empty path for a link to the root.
  func path(for link: DeepLink) throws(LinkError) -> NavigationPath

  /// Returns the links to suggest for partly typed text.
  ///
  /// A suggestion that ends in `/` or `=` needs more text before it is a valid link.
  func completions(for text: String) -> [String]

  /// What to show beside one of the completions, such as the name that goes with an id.
  func title(ofCompletion link: String) -> String?
}

extension LinkHandler {
  /// No completions.
  public func completions(for text: String) -> [String] { [] }

  /// No title.
  public func title(ofCompletion link: String) -> String? { nil }

  /// Parses typed text as a link and returns its path, or throws an error that says what is wrong.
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

/// The reason that a link cannot be opened.
public struct LinkError: Error, Equatable, CustomStringConvertible {
  /// A clause that says which part of the link is wrong.
  public let description: String
  fileprivate var isAboutForm: Bool = true

  /// Creates an error from a clause such as `no screen is called "x"`.
  ///
  /// The valid forms are listed after it.
  public init(_ description: String) {
    self.description = description
  }

  /// Creates an error for a well-formed link whose target does not exist.
  ///
  /// Pass a clause such as `no product has the id "42"`. The valid forms are not listed after it.
  public init(missing description: String) {
    self.description = description
    isAboutForm = false
  }
}
