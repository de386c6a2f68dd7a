import SwiftUI
import TerminalUITesting

/// A view with one piece of state, which it prints on its first line.
struct Stateful<Value, Content: View>: View {
  @State var value: Value
  @ViewBuilder let content: (Binding<Value>) -> Content

  var body: some View {
    VStack(spacing: 0) {
      Text(verbatim: "\(value)")
      content($value)
    }
  }
}

extension Pilot {
  static func showing<Value>(_ value: Value, @ViewBuilder _ content: @escaping (Binding<Value>) -> some View)
    async -> Pilot
  {
    await Pilot { NavigationStack { Stateful(value: value, content: content) } }
  }

  /// What `Stateful` prints.
  var value: String { lines[2].trimmingCharacters(in: .whitespaces) }

  var hints: String { lines[lines.count - 1] }

  func replaceText(with text: String) async {
    await press("e", "u", modifiers: .control)
    await type(text)
  }
}
