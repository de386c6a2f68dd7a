/// The edits of one field that Ctrl-_ can undo, until the app changes its text.
final class EditHistory: ViewNode {
  /// An edit as the bytes that now stand where `removed` did, so that a long text is not copied for each.
  struct Edit {
    var bytes: Range<Int>
    let removed: String
  }

  private static let mostEdits: Int = 500

  private var edits: [Edit] = []
  /// The text that the last edit left.
  private var result: String?
  private var isTypingWord: Bool = false

  func record(replacing range: Range<String.Index>, of text: String, with new: String, giving edited: String)
  {
    if exchange(&result, with: edited) != text { (edits, isTypingWord) = ([], false) }
    let start: Int = text.byteOffset(of: range.lowerBound)
    let isLetter: Bool = range.isEmpty && new.count == 1
    // A word and the space after it are one step.
    if isLetter, isTypingWord, let last = edits.last, last.bytes.upperBound == start {
      edits[edits.count - 1].bytes = last.bytes.lowerBound..<start + new.utf8.count
    } else {
      edits =
        edits.suffix(Self.mostEdits) + [
          Edit(bytes: start..<start + new.utf8.count, removed: String(text[range]))
        ]
    }
    isTypingWord = isLetter && new.first?.isWhitespace == false
  }

  /// Returns the text from before the last edit, and how many of its bytes follow that edit.
  func undo(_ text: String) -> (text: String, bytesAfter: Int)? {
    guard result == text, let edit = edits.popLast() else { return nil }
    let bytes: [UInt8] =
      Array(text.utf8.prefix(edit.bytes.lowerBound)) + edit.removed.utf8
      + text.utf8.dropFirst(edit.bytes.upperBound)
    (result, isTypingWord) = (String(decoding: bytes, as: UTF8.self), false)
    return result.map { ($0, text.utf8.count - edit.bytes.upperBound) }
  }
}
