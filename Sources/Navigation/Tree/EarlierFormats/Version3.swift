extension ScreenState {
  /// Leaves one draft for each value, where format versions 2 and 3 had a control's and its `@State` property's.
  mutating func mergeVersion3Drafts() {
    for (id, field) in fields {
      guard let control = field.draft?.version3Control else { continue }
      if fields[control]?.draft != nil {
        fields[control]?.draft?.property = id
        fields[id] = nil
      } else {
        fields[id]?.draft?.version3Control = nil
        fields[id]?.draft?.awaitsControl = true
      }
    }
  }
}

extension ScreenState {
  /// Hashes the labels of controls, which format version 3 saved as they read.
  mutating func hashVersion3Labels() {
    func hashed(_ name: String?) -> String? {
      name.map { $0.hasPrefix("#") ? $0 : ViewID(hashing: ViewID($0).withLabelHashed.text).text }
    }
    fields = Dictionary(fields.map { ($0.key.withLabelHashed, $0.value) }) { first, _ in first }
    namesakes = Dictionary(namesakes.map { ($0.key.withLabelHashed, $0.value) }) { first, _ in first }
    reported = Set(reported.map(\.withLabelHashed))
    if case .control(var choice) = focus {
      choice.name = hashed(choice.name)
      focus = .control(choice)
    }
    for (id, list) in lists {
      lists[id]?.controlName = hashed(list.controlName)
      lists[id]?.stop.name = hashed(list.stop.name)
    }
    for (id, scroll) in scrolls { scrolls[id]?.stop.name = hashed(scroll.stop.name) }
  }
}

extension ViewID {
  fileprivate var withLabelHashed: ViewID {
    let start: Substring = text.prefix(scope.isEmpty ? 0 : scope.count + 1)
    let kind: Substring = text.dropFirst(start.count).prefix(while: \.isLetter)
    var title: Substring = text.dropFirst(start.count + kind.count)
    guard title.popFirst() == ":" else { return self }
    // All but the first of several namesakes end in a line break and a number.
    let end: String.Index =
      title.lastIndex(of: "\n").flatMap { Int(title[$0...].dropFirst()) == nil ? nil : $0 } ?? title.endIndex
    return ViewID(start + Self.name(String(kind), titled: String(title[..<end])) + title[end...])
  }
}
