import Dispatch
import Synchronization

/// The file of bookmarked and recently left stacks, shared by all windows of one state file.
///
/// Every change reads the file again first, so that it does not overwrite another window's changes.
package final class Places: Sendable, Observable {
  private struct Contents: Codable {
    var version: Int = Places.version
    /// The newest first.
    var places: [Place]?
  }

  private struct Header: Decodable {
    let version: Int
  }

  private struct Status {
    /// The places that are still to be added to the file, oldest first.
    var pending: [Place] = []
    var fault: StateFault?
    var notice: String?
    var secrets: Secrets = Secrets()
  }

  private static let version: Int = 1
  private static let mostRecent: Int = 50
  private static let maximumBytes: Int = 16 << 20

  private let path: String?
  private let isReadOnly: Bool
  private let status: Mutex<Status> = Mutex(Status())
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(beside statePath: String?, isReadOnly: Bool) {
    path = statePath.map { $0 + ".places" }
    self.isReadOnly = isReadOnly
  }

  var secrets: Secrets {
    get { status.withLock { $0.secrets } }
    set { status.withLock { $0.secrets = newValue } }
  }

  /// Returns and clears the message that says a damaged places file was moved aside.
  package func takeRecoveryNotice() -> String? {
    status.withLock { $0.notice.take() }
  }

  /// The error that keeps pending places from being written, if any.
  ///
  /// Observers of this property are also notified of a new recovery notice.
  package var fault: StateFault? {
    registrar.access(self, keyPath: \.fault)
    return status.withLock { $0.fault }
  }

  /// Returns the places of one stack, given its current id and any former ones.
  package func all(of owners: [ViewID?]) throws(StateFault) -> [Place] {
    let places: [Place] = try using(read)
    return places.filter { owners.contains($0.owner.map { ViewID($0) }) }
  }

  /// Adds a stack that is being left to the recent places, in the background, unless it is only a root.
  package func remember(_ stack: SavedStack, of owner: ViewID? = nil) {
    guard !isReadOnly, !stack.future.isEmpty, !stack.root[\.isDetached] else { return }
    Store.writer.async { [self] in
      guard let place = Place(stack, of: owner, without: secrets) else { return }
      status.withLock { $0.pending = $0.pending.suffix(Self.mostRecent) + [place] }
      if fault?.outlook != .mayPass { writePending(retrying: true) }
    }
  }

  /// Writes the pending places to the file.
  ///
  /// It must run on the writer's queue.
  func writePending(retrying: Bool = false) {
    let pending: [Place] = status.withLock { $0.pending }
    guard !pending.isEmpty, let path else { return }
    var outcome: StateFault?
    do throws(StateFault) {
      try change(DiskFile(path: path)) { places in
        for place in pending where !places.contains(where: { $0.id == place.id && $0.isMarked }) {
          places = [place] + places.filter { $0.id != place.id }
        }
      }
    } catch { outcome = error }
    let isNews: Bool = status.withLock { [outcome] status in
      if outcome == nil { status.pending = [] }
      return exchange(&status.fault, with: outcome) != outcome || status.notice != nil
    }
    if isNews { registrar.withMutation(of: self, keyPath: \.fault) {} }
    guard retrying, outcome?.outlook == .mayPass else { return }
    Store.writer.asyncAfter(deadline: .now() + Store.retryDelay) { [weak self] in
      self?.writePending(retrying: true)
    }
  }

  /// Bookmarks a stack, or turns its bookmark into a recent place, and returns whether it is bookmarked.
  package func toggleMark(of stack: SavedStack, owner: ViewID?) throws(StateFault) -> Bool {
    guard var place = Place(stack, of: owner, without: secrets) else {
      throw StateFault(description: "the stack is larger than the limit of 1 MB for a place")
    }
    try using { (disk) throws(StateFault) in
      try change(disk) { places in
        place.isMarked = !places.contains { $0.id == place.id && $0.isMarked }
        places = [place] + places.filter { $0.id != place.id }
      }
    }
    return place.isMarked
  }

  package func delete(id: String) throws(StateFault) {
    try using { (disk) throws(StateFault) in try change(disk) { $0.removeAll { $0.id == id } } }
  }

  /// Changes the stack of each place, and deletes those for which `edit` returns false.
  ///
  /// It must run on the writer's queue.
  func rewrite(onlyWithText: Bool = false, _ edit: (Place, SavedStack) -> Bool) {
    guard let path, !isReadOnly else { return }
    func rewritten(_ places: [Place]) -> [Place] {
      places.compactMap { place in
        guard !onlyWithText || place.mayHoldText, let stack = place.stack else { return place }
        return edit(place, stack) ? place.with(stack, without: secrets) : nil
      }
    }
    let pending: [Place] = rewritten(status.withLock { $0.pending })
    status.withLock { $0.pending = pending }
    guard let all = try? read(DiskFile(path: path)), all.contains(where: { !onlyWithText || $0.mayHoldText })
    else { return }
    try? change(DiskFile(path: path)) { $0 = rewritten($0) }
  }

  /// Runs `body` synchronously on the writer's queue, after any earlier `remember` calls have run.
  private func using<Value>(_ body: (DiskFile) throws(StateFault) -> Value) throws(StateFault) -> Value {
    guard let path else { throw .noHome }
    return try Store.writer.sync { Result { () throws(StateFault) in try body(DiskFile(path: path)) } }.get()
  }

  private func read(_ disk: DiskFile) throws(StateFault) -> [Place] {
    guard let data = try disk.read().map({ Data($0) }) else { return [] }
    let contents: Contents? = try? JSONDecoder().decode(Contents.self, from: data)
    let version: Int = contents?.version ?? (try? JSONDecoder().decode(Header.self, from: data))?.version ?? 0
    guard version <= Self.version else {
      throw StateFault(description: "a newer release wrote \(disk.path), which was left alone")
    }
    if let places = contents?.places { return places }
    guard !isReadOnly else { throw StateFault(description: "\(disk.path) is damaged") }
    let name: String = try disk.setAside(as: "damaged")
    status.withLock { $0.notice = "The places file was damaged, so it was set aside as \(name)" }
    return []
  }

  private func change(_ disk: DiskFile, by edit: (inout [Place]) -> Void) throws(StateFault) {
    guard !isReadOnly else { throw StateFault(description: "this stack was opened read-only") }
    try disk.excludingOthers { () throws(StateFault) in
      var places: [Place] = try read(disk)
      edit(&places)
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
      let contents = Contents(places: try Self.withinLimits(places))
      try disk.write(Array((try? encoder.encode(contents)) ?? Data()), keepingPrevious: false)
    }
  }

  /// Drops the oldest recent places to meet the count and size limits, but never drops a bookmark.
  private static func withinLimits(_ places: [Place]) throws(StateFault) -> [Place] {
    var room: Int = places.filter(\.isMarked).reduce(maximumBytes) { $0 - $1.size }
    guard room >= 0 else { throw StateFault(description: "the marks fill their limit of 16 MB; delete some") }
    var count: Int = 0
    return places.filter { place in
      guard !place.isMarked else { return true }
      count += 1
      room -= place.size
      return count <= mostRecent && room >= 0
    }
  }
}
