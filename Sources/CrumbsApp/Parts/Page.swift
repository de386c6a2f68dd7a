import TerminalUI

/// The maximum width of prose, because longer lines are hard to read.
let readingWidth: Double = 90

/// The title of a section of a page.
struct Heading: View {
  let title: String

  var body: some View {
    Text(title).bold().padding(.top).padding(.leading, 2)
  }
}

/// A name and its value, in two columns.
struct FieldRow: View {
  let name: String
  let value: Text
  let nameWidth: Int

  var body: some View {
    HStack(spacing: 2) {
      Text(name).foregroundStyle(.secondary).frame(maxWidth: Double(nameWidth))
      value.frame(maxWidth: .infinity)
    }
  }
}
