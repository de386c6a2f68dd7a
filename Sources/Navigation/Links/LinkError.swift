/// The reason that a link cannot be opened.
public struct LinkError: Error, Equatable, CustomStringConvertible {
  /// A clause that says which part of the link is wrong.
  public let description: String
  private(set) var isAboutForm: Bool = true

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
