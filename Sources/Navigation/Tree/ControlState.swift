/// Identifies one of several controls by its id, or by its number if that id no longer exists.
package struct ControlChoice: Equatable, Sendable {
  package var id: ViewID?
  package var number: Int
  /// The control's visible name, used to find it again after an app update has moved it.
  package var name: String?

  package init(id: ViewID? = nil, number: Int = 0, name: String? = nil) {
    self.id = id
    self.name = name
    self.number = number
  }
}

/// Which of a screen's controls has the keyboard focus.
package enum SavedFocus: Equatable, Sendable {
  /// The control that a new screen focuses by default, which is not saved.
  case initial(ControlChoice)
  case control(ControlChoice)
  /// No control, so that letter keys act as commands on a screen whose only control is a text field.
  case nowhere
}

/// Where the user is in a list.
package struct ListState: Equatable, Sendable {
  package var row: Int = 0
  /// The id of the selected row's element, which takes precedence over `row`.
  package var elementID: String?
  /// For a static row, the id of its control.
  package var controlID: ViewID?
  /// That control's name, as in `ControlChoice`.
  package var controlName: String?
  /// The first row in view.
  package var top: Int = 0
  /// The focused control in the selected row.
  package var stop: ControlChoice = ControlChoice()
  /// Whether the app's `selection` held this row.
  package var isChosen: Bool = false
  /// The app's `selection` as JSON, when it is not this row, as after a search has hidden it.
  package var otherChoice: String?

  package init() {}
}

/// Where the user is in a scroll view.
package struct ScrollState: Equatable, Sendable {
  /// The first line in view.
  package var top: Int = 0
  /// The first column in view.
  package var left: Int = 0
  /// Whether the user has scrolled up in a view that otherwise stays scrolled to the end.
  package var hasLeftEnd: Bool = false
  package var stop: ControlChoice = ControlChoice()

  package init() {}
}

/// Where the user is in a text field.
package struct FieldState: Equatable, Sendable {
  /// Text that the user typed, or a choice that they made, to restore if the app did not save it itself.
  package struct Draft: Equatable, Sendable {
    package var text: String
    /// What the field held before.
    ///
    /// The draft is restored only if the field still holds this.
    package var original: String
    /// Whether `text` encodes the value of a toggle, a picker or a stepper.
    package var isChoice: Bool
    /// For a `@State` property's draft, the control that edited it, while that has its own draft.
    package var control: ViewID?
    /// The indices of the edited value, if it is inside a collection.
    package var element: String?

    package init(
      text: String, original: String, isChoice: Bool = false, control: ViewID? = nil, element: String? = nil
    ) {
      self.control = control
      self.element = element
      self.isChoice = isChoice
      self.text = text
      self.original = original
    }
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
  package var draft: Draft?

  package init(draft: Draft? = nil) {
    self.draft = draft
  }
}
