/// How a pushed or presented screen was opened, which decides whether it may come back.
package struct Opening: Savable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case opener = "by"
    case hasTask = "task"
    case hasAppearance = "appear"
    case hasField = "field"
    case isRepeatable = "repeatable"
    case showsRecord = "record"
    case changes, link
  }

  /// A control that may not be safe to press twice.
  package enum Opener: String, Codable, Sendable {
    case button
    /// A dialog's button, or a destructive one.
    case confirmation
  }

  /// Nil for a link, and for a screen that the app opened by itself.
  @Saved package var opener: Opener? = nil
  @Saved package var hasTask: Bool = false
  /// Whether the screen has an `.onAppear`.
  @Saved package var hasAppearance: Bool = false
  @Saved package var hasField: Bool = false
  /// Set by `.navigationTransient(false)`.
  @Saved package var isRepeatable: Bool = false
  /// Whether the screen is a pushed view whose item is one of the app's records.
  @Saved package var showsRecord: Bool = false
  /// The app's state that the same action changed.
  @Saved package var changes: StateChanges = [:]
  @Saved package var link: LinkOrigin? = nil

  package init() {}

  /// Whether showing the screen again could repeat an action, so that the user must agree first.
  package var needsConsent: Bool {
    switch isRepeatable ? nil : opener {
    case .confirmation: hasTask || hasAppearance
    case .button: hasTask && !hasField
    case nil: false
    }
  }
}

/// For each property that an action changed, the hashes of the values that mean that the change is still there.
package typealias StateChanges = [String: [String]]

/// The link that pushed a screen.
package struct LinkOrigin: Codable, Equatable, Sendable {
  /// The row of a `ForEach` that a link is in.
  package struct Row: Codable, Equatable, Sendable {
    /// The position of the `ForEach`.
    package let list: ViewID
    package let offset: Int
    /// A hash of the element's id.
    package let id: ViewID

    package let count: Int
    /// The same for a few other rows, which show whether the list's ids last from one launch to the next.
    package let others: [ViewID]

    package init(list: ViewID, offset: Int, id: ViewID, count: Int, others: [ViewID]) {
      self.list = list
      self.offset = offset
      self.id = id
      self.count = count
      self.others = others
    }
  }

  package let position: ViewID
  /// A hash of the link's label.
  package let words: ViewID
  package let row: Row?

  package init(position: ViewID, words: ViewID, row: Row?) {
    self.position = position
    self.words = words
    self.row = row
  }
}
