import Terminal

/// The library's built-in key commands, in the order that the help lists them.
enum Command: Int, CaseIterable {
  typealias Entry = (topic: Topic, keys: [Key], help: String)

  /// A heading of the help.
  enum Topic: String, CaseIterable {
    case screen = "This screen"
    case moving = "Moving"
    case stack = "The stack"
    case places = "Places"
    case tabs = "Tabs"
    case text = "Editing text"
    case window = "The window"
  }

  case move, page, pagerPage, halfPage, ends, nextControl
  case back, forward, root, showStack, pinRouter, goTo, copyLink
  case mark, places
  case newTab, closeTab, chooseTab
  case moveCursor, moveLine, wordBack, wordOn, lineStart, lineEnd, textEnds
  case eraseBefore, eraseAfter, eraseToStart, eraseToEnd, eraseWord, eraseNextWord, undo, yank
  case help, redraw, suspend, quit

  private static let entries: [Entry] = allCases.map(\.definition)

  var topic: Topic { entry.topic }

  var entry: Entry { Self.entries[rawValue] }

  private var definition: Entry {
    switch self {
    case .move: (.moving, [.up, .down, .character("k"), .character("j")], "move")
    case .page: (.moving, [.pageUp, .pageDown], "move a page")
    case .pagerPage: (.moving, [.control("b"), .control("f"), .character(" ")], "a page, as in less")
    case .halfPage: (.moving, [.control("u"), .control("d")], "half a page")
    case .ends: (.moving, [.home, .end, .character("g"), .character("G")], "to the start or end")
    case .nextControl: (.moving, [.tab, .backTab], "next control")
    case .back: (.stack, [.escape, .left, .character("h"), .backspace, .character("[")], "back")
    case .forward: (.stack, [.character("]")], "forward")
    case .root: (.stack, [.character("~")], "root")
    case .showStack: (.stack, [.character("b")], "stack")
    case .pinRouter: (.stack, [.character("B")], "router pane")
    case .goTo: (.stack, [.character(":")], "go to")
    case .copyLink: (.stack, [.character("y")], "copy link")
    case .mark: (.places, [.character("m")], "mark")
    case .places: (.places, [.character("'")], "places")
    case .newTab: (.tabs, [.character("t")], "new tab")
    case .closeTab: (.tabs, [.character("x")], "close tab")
    case .chooseTab: (.tabs, "123456789".map(Key.character), "tabs")
    case .moveCursor: (.text, [.left, .right], "move the cursor")
    case .moveLine: (.text, [.up, .down], "a line up or down")
    case .textEnds: (.text, [.alt("<"), .alt(">")], "to the top or bottom")
    case .wordBack: (.text, [.controlLeft, .alt("b"), .altLeft], "a word back")
    case .wordOn: (.text, [.controlRight, .alt("f"), .altRight], "a word on")
    case .lineStart: (.text, [.home, .control("a")], "to the start")
    case .lineEnd: (.text, [.end, .control("e")], "to the end")
    case .eraseBefore: (.text, [.backspace], "erase before")
    case .eraseAfter: (.text, [.delete], "erase after")
    case .eraseToStart: (.text, [.control("u")], "erase to the start")
    case .eraseToEnd: (.text, [.control("k")], "erase to the end")
    case .eraseWord: (.text, [.control("w"), .altBackspace], "erase a word")
    case .eraseNextWord: (.text, [.alt("d")], "erase the next word")
    case .undo: (.text, [.control("_")], "undo")
    case .yank: (.text, [.control("y")], "put back erased text")
    case .help: (.window, [.character("?"), .f1], "help")
    case .redraw: (.window, [.control("l")], "redraw")
    case .suspend: (.window, [.control("z")], "suspend")
    case .quit: (.window, [.character("q"), .control("c")], "quit")
    }
  }
}

extension KeyBinding {
  /// Creates a binding with a command's default keys, and its default help text unless `help` is given.
  init(_ command: Command, _ priority: Priority? = nil, help: String? = nil, action: @escaping (Key) -> Void)
  {
    let (_, keys, usualHelp) = command.entry
    self.init(keys, help ?? usualHelp, priority, action: action)
    self.command = command
  }

  /// A copy of the binding that yields to any app shortcut with the same key.
  var givingWay: KeyBinding {
    var binding: KeyBinding = self
    binding.givesWay = true
    return binding
  }

  /// Returns a binding in which the digits from 1 to `count` each select a tab.
  static func choosingTab(among count: Int, choose: @escaping (Int) -> Void) -> KeyBinding {
    let digits = Array(Command.chooseTab.entry.keys.prefix(count))
    var binding = KeyBinding(.chooseTab, .high) { digits.firstIndex(of: $0).map(choose) }
    binding.keys = digits
    binding.shortLabel = "1-\(digits.count)"
    return binding.givingWay
  }
}
