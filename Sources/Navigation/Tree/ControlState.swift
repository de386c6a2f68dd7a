/// Identifies one of several controls by its id, or by its number if that id no longer exists.
package struct ControlChoice: Savable, Sendable {
  @Saved package var id: ViewID? = nil
  @Saved package var number: Int = 0
  /// A hash of the control's name, used to find it again after an app update has moved it.
  @Saved package var name: String? = nil

  package init() {}

  package init(id: ViewID?, number: Int = 0, name: String? = nil) {
    self.id = id
    self.name = name
    self.number = number
  }
}

/// Which of a screen's controls has the keyboard focus.
package enum SavedFocus: Codable, Equatable, Sendable {
  /// The control that a new screen focuses by default, which is not saved.
  case initial(ControlChoice)
  case control(ControlChoice)
  /// No control, so that letter keys act as commands on a screen whose only control is a text field.
  case nowhere

  package init(from decoder: any Decoder) throws {
    self = try (try? String(from: decoder)) == "none" ? .nowhere : .control(ControlChoice(from: decoder))
  }

  package func encode(to encoder: any Encoder) throws {
    switch self {
    case .initial(let choice), .control(let choice): try choice.encode(to: encoder)
    case .nowhere: try "none".encode(to: encoder)
    }
  }
}

/// Where the user is in a list.
package struct ListState: Savable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case row, top, stop
    case elementID = "element"
    case controlID = "control"
    case controlName = "name"
    case isChosen = "chosen"
    case otherChoice = "other"
  }

  @Saved package var row: Int = 0
  /// The id of the selected row's element, which takes precedence over `row`.
  @Saved package var elementID: String? = nil
  /// For a static row, the id of its control.
  @Saved package var controlID: ViewID? = nil
  /// That control's name, as in `ControlChoice`.
  @Saved package var controlName: String? = nil
  /// The first row in view.
  @Saved package var top: Int = 0
  /// The focused control in the selected row.
  @Saved package var stop: ControlChoice = ControlChoice()
  /// Whether the app's `selection` held this row.
  @Saved package var isChosen: Bool = false
  /// The app's `selection` as JSON, when it is not this row, as after a search has hidden it.
  @Saved package var otherChoice: String? = nil

  package init() {}
}

/// Where the user is in a scroll view.
package struct ScrollState: Savable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case top, left, stop, find, match
    case isTypingFind = "finding"
    case hasLeftEnd = "away"
  }

  /// The first line in view.
  @Saved package var top: Int = 0
  /// The first column in view.
  @Saved package var left: Int = 0
  /// The text whose matches are marked.
  @Saved package var find: String = ""
  /// The number of the current match, from 0.
  @Saved package var match: Int = 0
  @Saved package var isTypingFind: Bool = false
  /// Whether the user has scrolled up in a view that otherwise stays scrolled to the end.
  @Saved package var hasLeftEnd: Bool = false
  @Saved package var stop: ControlChoice = ControlChoice()

  package init() {}
}

/// Where the user is in a text field, and what they have typed or chosen.
package struct FieldState: Savable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case top
    case bytesAfterCursor = "tail"
    case charactersAfterCursor = "cursor"
  }

  /// The cursor's position as the number of bytes after it.
  ///
  /// The default of 0 is the end of the text, and a byte offset is quick to find in a long text.
  package var bytesAfterCursor: Int = 0
  /// The number of characters after the cursor, which format versions 1 and 2 saved.
  ///
  /// If it is not 0, it overrides `bytesAfterCursor` until the cursor moves.
  package var charactersAfterCursor: Int = 0
  /// In a field of several lines, the byte offset of the first line in view.
  package var top: Int = 0
  package var draft: SavedDraft?

  package init() {}

  package init(draft: SavedDraft?) {
    self.draft = draft
  }

  /// The draft's members stand beside the field's own.
  package init(from decoder: any Decoder) throws {
    let members: KeyedDecodingContainer<CodingKeys> = try decoder.container(keyedBy: CodingKeys.self)
    bytesAfterCursor = try members.decode(Saved<Int>.self, forKey: .bytesAfterCursor).wrappedValue
    charactersAfterCursor = try members.decode(Saved<Int>.self, forKey: .charactersAfterCursor).wrappedValue
    top = try members.decode(Saved<Int>.self, forKey: .top).wrappedValue
    draft = try? SavedDraft(from: decoder)
  }

  package func encode(to encoder: any Encoder) throws {
    var members: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try members.encode(Saved(wrappedValue: bytesAfterCursor), forKey: .bytesAfterCursor)
    try members.encode(Saved(wrappedValue: charactersAfterCursor), forKey: .charactersAfterCursor)
    try members.encode(Saved(wrappedValue: top), forKey: .top)
    try draft?.encode(to: encoder)
  }
}

/// Text that the user typed, or a choice that they made, to restore if the app did not save it itself.
package struct SavedDraft: Codable, Equatable, Sendable {
  private enum CodingKeys: String, CodingKey {
    case text, original, element
    case isChoice = "choice"
    case property = "state"
    case awaitsControl = "waits"
    case isWithApp = "shared"
    case isInRow = "row"
    case version3Control = "by"
  }

  package var text: String
  /// What the field held before.
  ///
  /// The draft is restored only if the field still holds this.
  @Saved package var original: String = ""
  /// Whether `text` encodes the value of a toggle, a picker or a stepper.
  @Saved package var isChoice: Bool = false
  /// If a control keeps the draft of a `@State` property on its own screen, that property.
  @Saved package var property: ViewID? = nil
  /// If a `@State` property keeps the draft, whether the control that edited it is on a screen that is open.
  @Saved package var awaitsControl: Bool = false
  /// The indices of the edited value, if it is inside a collection.
  @Saved package var element: String? = nil

  /// Whether the app keeps the value once the control's screen is gone.
  @Saved package var isWithApp: Bool = false
  /// Whether the control is in a row that is built only when it comes into view.
  @Saved package var isInRow: Bool = false

  /// Whether it lasts only until the app ends, as in an app that does not save.
  package var isKeptOffDisk: Bool = false
  @Saved var version3Control: ViewID? = nil

  package init(text: String, original: String) {
    self.text = text
    self.original = original
  }
}
