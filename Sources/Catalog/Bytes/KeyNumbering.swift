/// Numbers distinct hashes from 0, in the order that they first appear.
///
/// It is several times quicker than a dictionary, which would hash each key again.
struct KeyNumbering {
  private var keys: [UInt64] = []
  /// Open addressing: a key's number plus one, or zero for a free slot.
  private var slots: [UInt32]

  var count: Int { keys.count }

  init(capacity: Int = 8) {
    keys.reserveCapacity(capacity)
    slots = Array(repeating: 0, count: 2 << (Int.bitWidth - capacity.leadingZeroBitCount))
  }

  func number(of key: UInt64) -> Int? {
    let entry: UInt32 = slots[slot(for: key)]
    return entry == 0 ? nil : Int(entry) - 1
  }

  mutating func insert(_ key: UInt64) -> (number: Int, isNew: Bool) {
    let slot: Int = slot(for: key)
    if slots[slot] != 0 { return (Int(slots[slot]) - 1, false) }
    keys.append(key)
    slots[slot] = UInt32(keys.count)
    if keys.count * 2 > slots.count { grow() }
    return (keys.count - 1, true)
  }

  private func slot(for key: UInt64) -> Int {
    let mask: Int = slots.count - 1
    var slot: Int = Int(truncatingIfNeeded: key) & mask
    while slots[slot] != 0, keys[Int(slots[slot]) - 1] != key { slot = (slot + 1) & mask }
    return slot
  }

  private mutating func grow() {
    slots = Array(repeating: 0, count: slots.count * 4)
    for number: Int in keys.indices { slots[slot(for: keys[number])] = UInt32(number + 1) }
  }
}
