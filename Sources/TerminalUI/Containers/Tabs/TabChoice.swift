/// A type-erased wrapper for the app's `selection` binding.
struct TabChoice {
  let holds: (any Hashable) -> Bool
  let accepts: (any Hashable) -> Bool
  let write: (any Hashable) -> Void

  init<Value: Hashable>(_ selection: Binding<Value>) {
    holds = { $0 as? Value == selection.wrappedValue }
    accepts = { $0 is Value }
    write = { if let value = $0 as? Value { selection.wrappedValue = value } }
  }
}
