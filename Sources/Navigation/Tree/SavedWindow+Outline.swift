// Prints the saved tree as indented lines for tests to compare. Default values are omitted.
extension SavedWindow {
  package var outline: [String] { section("router", stack.outline) + app.state.outline }
}

extension SavedStack {
  fileprivate var outline: [String] {
    let levels: [String] = path.entries.flatMap { entry in
      let value: String = entry.typeName + " " + entry.savedValue
      return ["\(entry.screen[\.title] ?? "?") (\(value))"] + indented(entry.screen.state.outline)
    }
    return root.state.outline + levels + tabs.hidden.flatMap { ["hidden tab"] + indented($0.outline) }
  }
}

extension ScreenState {
  fileprivate var outline: [String] {
    var lines: [String] = storage.map { "\($0) = \($1)" }.sorted()
    lines += sorted(lists).filter { $1.row > 0 }.map { "row \($1.row + 1)" }
    lines += sorted(fields).compactMap { name, field in
      field.draft.map { "\(name.prefix { $0 != "#" }) = \($0.text)" }
    }
    lines += sorted(stacks).flatMap { section("stack", $1.outline) }
    for (_, panes) in sorted(panes) {
      lines += panes.chosen.map { ["showing \(tabName($0))"] } ?? []
      lines += panes.screens.sorted { $0.key < $1.key }.flatMap {
        section("tab \(tabName($0))", $1.state.outline)
      }
    }
    for (name, sheet) in sorted(sheets) where sheet.closing == nil {
      lines += ["\(name) \(sheet.item ?? sheet.record ?? "")"] + indented(sheet.screen.state.outline)
    }
    return lines
  }

  /// Each value with the name of its view, without the scope.
  private func sorted<Value>(_ values: [ViewID: Value]) -> [(name: Substring, value: Value)] {
    values.sorted { $0.key.text < $1.key.text }.map { id, value in
      (id.text.dropFirst(id.scope.isEmpty ? 0 : id.scope.count + 1).prefix { $0 != "\n" }, value)
    }
  }

  private func tabName(_ key: String) -> Substring { key.split(separator: "tabs::").last ?? "" }
}

private func indented(_ lines: [String]) -> [String] { lines.map { "  " + $0 } }

private func section(_ heading: String, _ lines: [String]) -> [String] {
  lines.isEmpty ? [] : [heading] + indented(lines)
}
