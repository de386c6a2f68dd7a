extension Tab {
  /// Creates a tab with a title and a role, which is ignored.
  public init(
    _ title: String, systemImage: String? = nil, role: Ignored, @ViewBuilder content: () -> some View
  )
  where Value == Never {
    self.init(title, content: content)
  }

  /// Creates a tab with a title, the value that selects it, and a role, which is ignored.
  public init(
    _ title: String, systemImage: String? = nil, value: Value, role: Ignored,
    @ViewBuilder content: () -> some View
  ) {
    self.init(title, value: value, content: content)
  }
}
