extension ScreenState {
  /// Moves the state saved under a view's id from format version 2 to its current id.
  package mutating func migrate(_ former: ViewID, to id: ViewID) {
    func move<Value>(_ values: inout [ViewID: Value]) {
      if let value = values.removeValue(forKey: former) { values[id] = value }
    }
    move(&lists)
    move(&scrolls)
    move(&fields)
    move(&stacks)
    move(&panes)
    move(&sheets)
    if activeContainer == former { activeContainer = id }
  }
}
