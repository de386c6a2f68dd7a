/// Numbers distinct hashes from 0, in the order that they first appear.
///
/// It is several times faster than a `Dictionary`, which would hash each key again.
struct KeyNumbering {
  private var keys: [UInt64] = []
  /// An open-addressing hash table, in which zero is a free slot.
  ///
  /// The bits under `mask` hold a key's number plus one. The other bits hold part of the key, so that most
  /// probes do not need to read `keys`.
  private var slots: [UInt32]

  var count: Int { keys.count }
  private var mask: UInt32 { UInt32(truncatingIfNeeded: slots.count - 1) }

  init(capacity: Int = 8) {
    keys.reserveCapacity(capacity)
    slots = Array(repeating: 0, count: 2 << (Int.bitWidth - max(capacity, 8).leadingZeroBitCount))
  }

  func number(of key: UInt64) -> Int? {
    number(inSlot: slot(for: key))
  }

  mutating func insert(_ key: UInt64) -> (number: Int, isNew: Bool) {
    let slot: Int = slot(for: key)
    if let number: Int = number(inSlot: slot) { return (number, false) }
    keys.append(key)
    slots[slot] = tag(of: key) | UInt32(keys.count)
    if keys.count * 2 > slots.count { grow() }
    return (keys.count - 1, true)
  }

  private func tag(of key: UInt64) -> UInt32 { UInt32(truncatingIfNeeded: key) & ~mask }

  private func number(inSlot slot: Int) -> Int? {
    slots[slot] == 0 ? nil : Int(slots[slot] & mask) - 1
  }

  /// The slot that holds the key, or else the free one where it belongs.
  @inline(__always)
  private func slot(for key: UInt64) -> Int {
    var slot = Int(UInt32(truncatingIfNeeded: key) & mask)
    while let number: Int = number(inSlot: slot), slots[slot] & ~mask != tag(of: key) || keys[number] != key {
      slot = (slot + 1) & Int(mask)
    }
    return slot
  }

  private mutating func grow() {
    slots = Array(repeating: 0, count: slots.count * 4)
    for (number, key): (Int, UInt64) in keys.enumerated() {
      slots[slot(for: key)] = tag(of: key) | UInt32(number + 1)
    }
  }
}
