import Glibc

/// A list's ticked values as they are saved, one to a line.
///
/// It keeps the text of the last set, so that ticking one row does not encode all the others again.
final class TickText<Value: Hashable>: ViewNode {
  private let type: ValueType = ValueType.of(Value.self)
  private var last: (ticked: Set<Value>, text: String) = ([], "")

  func encode(_ ticked: Set<Value>) -> String {
    if ticked != last.ticked { last.text = ticked.compactMap(type.encodeOrName).joined(separator: "\n") }
    last.ticked = ticked
    return last.text
  }

  func decode(_ text: String) -> Set<Value> {
    Set(text.split(separator: "\n").compactMap { type.decode(String($0)) as? Value })
  }

  /// Returns a set with one value added or removed, and edits the text to match.
  func toggling(_ value: Value, in ticked: Set<Value>) -> Set<Value> {
    let text: String = encode(ticked)
    var new: Set<Value> = ticked
    let wasTicked: Bool = new.remove(value) != nil
    if !wasTicked { new.insert(value) }
    guard let line = type.encodeOrName(value) else { return new }
    last = (new, wasTicked ? text.removing(line: line) : text.isEmpty ? line : text + "\n" + line)
    return new
  }
}

extension String {
  fileprivate func removing(line: String) -> String {
    let framed: String = "\n" + self + "\n"
    // libc searches a megabyte far sooner than `firstRange(of:)`.
    guard
      let offset = framed.withCString({ start in strstr(start, "\n\(line)\n").map { start.distance(to: $0) } }
      )
    else { return self }
    var bytes: [UInt8] = Array(framed.utf8)
    bytes.removeSubrange(offset..<offset + line.utf8.count + 1)
    return String(decoding: bytes.dropFirst().dropLast(), as: UTF8.self)
  }
}
