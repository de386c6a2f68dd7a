import Terminal

/// Lists every key by topic, and dims those that do nothing on the screen beneath.
struct HelpPanel: View {
  private typealias Section = (topic: Command.Topic, bindings: [KeyBinding])

  private static let columnWidth: Int = 46

  /// The bindings that work on the screen beneath.
  private let active: [KeyBinding]
  /// All bindings of the app and its containers, which may repeat those in `active`.
  private let known: [KeyBinding]
  private let width: Int

  init(over commands: Commands, focus: Focus) {
    let keys = KeyMap(focus: focus, in: commands.surroundings)
    active = keys.working()
    known = commands.knownKeys(beside: keys)
    width = commands.layer.graph.size.width
  }

  var body: some View {
    let columns: [[Section]] = columns
    ScrollView {
      HStack(alignment: .top, spacing: 2) {
        ForEach(columns.indices) { column in
          VStack(spacing: 1) { ForEach(columns[column], id: \.topic, content: view) }.frame(
            maxWidth: .infinity)
        }
      }
      .padding(.leading, Canvas.gutter)
    }
  }

  private var bindings: [KeyBinding] {
    let hasTabs: Bool = known.contains { $0.command == .newTab }
    let builtIn: [KeyBinding] = Command.allCases.filter { $0.topic != .tabs || hasTabs }.map {
      KeyBinding($0) { _ in }
    }
    var all: [KeyBinding] = active
    for var binding in known + builtIn
    where !all.contains(where: {
      $0.command == binding.command && ($0.command != nil || $0.label == binding.label)
    }) {
      binding.isEnabled = false
      all.append(binding)
    }
    return all.filter { $0.command == nil }
      + Command.allCases.flatMap { command in all.filter { $0.command == command } }
  }

  /// The topics in reading order, split into as many columns of similar length as fit the window.
  private var columns: [[Section]] {
    let bindings: [KeyBinding] = bindings
    let count: Int = max(width / Self.columnWidth, 1)
    var columns: [[Section]] = Array(repeating: [], count: count)
    var placed: Int = 0
    for topic in Command.Topic.allCases {
      let members: [KeyBinding] = bindings.filter { $0.command?.topic ?? .screen == topic }
      guard !members.isEmpty else { continue }
      columns[(placed + members.count / 2) * count / (bindings.count + 1)].append((topic, members))
      placed += members.count
    }
    return columns
  }

  private func view(of section: Section) -> some View {
    VStack {
      Text(section.topic.rawValue).bold()
      ForEach(section.bindings.indices) { index in
        let binding: KeyBinding = section.bindings[index]
        let keys: String =
          binding.command == .chooseTab && binding.keys.count > 5
          ? "1-\(binding.keys.count)" : binding.keys.map(\.name).joined(separator: " ")
        HStack(spacing: 2) {
          Text(keys).foregroundStyle(binding.isEnabled ? .accentColor : .secondary).frame(
            width: min(20, width / 2))
          Text(binding.help).foregroundStyle(binding.isEnabled ? .primary : .secondary)
        }
      }
    }
  }
}
