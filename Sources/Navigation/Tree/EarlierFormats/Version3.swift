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
