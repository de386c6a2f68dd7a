extension ForEach {
  /// Creates views that can each edit their element, as in `ForEach($items) { $item in … }`.
  public init<Data: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Data>, @ViewBuilder content: @escaping (Binding<Data.Element>) -> some View
  ) where Data.Element: Identifiable {
    self.init(data, id: \.id, content: content)
  }

  /// Creates views that can each edit their element, for elements that a key path tells apart.
  ///
  /// Each binding finds its element by id. Once the element is removed, writes to the binding are ignored.
  public init<Data: MutableCollection & RandomAccessCollection, ID: Hashable>(
    _ data: Binding<Data>, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Data.Element>) -> some View
  ) {
    let shown: Data = data.wrappedValue
    let identify = { (offset: Int) in shown[offset: offset][keyPath: id] }
    self.init(0..<shown.count, identify: identify, records: RecordSource(shown) { $0[keyPath: id] }) {
      offset in
      let element: Data.Element = shown[offset: offset]
      let index = { () -> Data.Index? in
        let now: Data = data.wrappedValue
        let isInPlace: Bool = offset < now.count && now[offset: offset][keyPath: id] == element[keyPath: id]
        return isInPlace
          ? now.index(now.startIndex, offsetBy: offset)
          : now.firstIndex { $0[keyPath: id] == element[keyPath: id] }
      }
      var binding = Binding(
        get: { index().map { data.wrappedValue[$0] } ?? element },
        set: { if let index = index() { data.wrappedValue[index] = $0 } })
      binding.location = data.location?.appending(element[keyPath: id])
      return content(binding)
    }
  }
}

extension List {
  /// Creates a list whose rows can each edit their element.
  public init<Data: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Data>, @ViewBuilder rowContent: @escaping (Binding<Data.Element>) -> some View
  ) where Data.Element: Identifiable {
    self.init { ForEach(data, content: rowContent) }
  }
}
