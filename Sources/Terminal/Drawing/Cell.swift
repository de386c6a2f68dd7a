/// One column of one line.
///
/// A wide character takes two cells, of which the second is a continuation cell.
package struct Cell: Equatable, Sendable {
  package static let blank: Cell = Cell(" ")
  private static let markBits: UInt64 = 21

  package var scalar: Unicode.Scalar
  package var style: Style
  /// Whether a left-to-right mark follows, so that a terminal that reorders text keeps columns apart.
  var endsDirection: Bool = false
  /// Up to three combining marks, packed so that a cell has no padding, and lines can be compared with `memcmp`.
  fileprivate var marks: UInt64 = 0

  package init(_ scalar: Unicode.Scalar, _ style: Style = Style()) {
    self.scalar = scalar
    self.style = style
  }

  static func continuation(_ style: Style) -> Cell { Cell("\0", style) }

  package var isContinuation: Bool { scalar == "\0" }

  /// Whether the character is of Hebrew, Arabic or another script that runs from right to left.
  var isRightToLeft: Bool {
    switch scalar.value {
    case ..<0x590: false
    case ...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
    default: false
    }
  }

  var isPlain: Bool { marks == 0 && !endsDirection }

  /// The combining mark in slot 0, 1 or 2; or 0 if the slot is free.
  func mark(_ slot: UInt64) -> UInt32 {
    UInt32((marks >> (slot * Self.markBits)) & (1 << Self.markBits - 1))
  }

  mutating func add(mark scalar: Unicode.Scalar) {
    guard let slot = (0..<3).first(where: { mark($0) == 0 }) else { return }
    marks |= UInt64(scalar.value) << (slot * Self.markBits)
  }
}

extension String {
  /// The text that some cells show.
  package init(cells: some Sequence<Cell>) {
    var bytes: [UInt8] = []
    bytes.reserveCapacity(cells.underestimatedCount)
    for cell in cells where !cell.isContinuation {
      UTF8.encode(cell.scalar) { bytes.append($0) }
      guard cell.marks != 0 else { continue }
      for slot: UInt64 in 0..<3 {
        guard cell.mark(slot) != 0, let mark = Unicode.Scalar(cell.mark(slot)) else { break }
        UTF8.encode(mark) { bytes.append($0) }
      }
    }
    self.init(decoding: bytes, as: UTF8.self)
  }
}
