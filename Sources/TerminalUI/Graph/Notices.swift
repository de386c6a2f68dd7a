/// The messages that show until the next key.
@MainActor
final class Notices {
  struct Notice: Equatable {
    let text: String
    let isProblem: Bool
  }

  static let backRefusal: String = "This screen is left by its own buttons"
  static let cannotHold: String = "This stack's array cannot hold a "
  static let resumed: String = "Resumed"
  static let partLost: String = "Part of your last place could not be reopened"
  static let onlyText: String = "Only the text came back, so check the rest of this screen"
  static let anotherAccount: String = "Your last place was not reopened, in case it is someone else's"

  private(set) var current: [Notice] = []

  func post(_ text: String, isProblem: Bool = false) {
    let notice = Notice(text: text, isProblem: isProblem)
    if !current.contains(notice) { current.append(notice) }
  }

  func withdraw(_ text: String?) {
    current.removeAll { $0.text == text }
  }

  func clear() {
    current = []
  }
}
