import TerminalUI

/// Loads the catalogue with the options remembered from its last launch, or from an earlier export of it.
struct RememberedShop {
  /// A catalogue, and where the options that were added to the command line's came from.
  private struct Reading {
    let shop: Shop
    var remembered: ShopRecord.Options = ShopRecord.Options()
    var predecessor: String?
  }

  /// How many other saved stacks are checked when looking for an earlier export.
  private static let mostCandidates: Int = 20

  let shop: Shop
  /// The state file of the earlier export, if this one has no stack yet.
  let predecessor: String?
  private let options: ShopRecord.Options
  private let invocation: Invocation

  init(for invocation: Invocation) throws {
    self.invocation = invocation
    let reading: Reading = try Self.read(for: invocation)
    shop = reading.shop
    predecessor = reading.predecessor
    options = invocation.reading.adding(reading.remembered)
    if invocation.readsFile, case .open = invocation.command, !invocation.has(.noSave) {
      shop.origin?.rememberedOptions = options.text
    }
  }

  /// Saves the options for the next launch, and sets a notice for the app to show if that fails.
  func remember() {
    guard shop.origin != nil, case .open = invocation.command, !invocation.has(.noSave),
      let path = try? invocation.statePath(for: shop)
    else { return }
    do { try ShopRecord(of: shop, options: options, stack: invocation[.stack]).write(beside: path) } catch {
      if options.text != nil {
        shop.origin?.arrivalNotice = "The options are not remembered: cannot write beside \(path)"
      }
      shop.origin?.rememberedOptions = nil
    }
  }

  private static func read(for invocation: Invocation) throws -> Reading {
    guard invocation.has(.catalog), case .open = invocation.command else {
      return Reading(shop: try invocation.loadShop())
    }
    let own: ShopRecord.Options = try invocation.rememberedOptions()
    do {
      let first = Reading(shop: try invocation.loadShop(adding: own), remembered: own)
      return try earlierExport(of: first.shop, readWith: own, for: invocation) ?? first
    } catch  where invocation.reading.adding(own) != invocation.reading {
      throw Failure(
        "\(error). It was read with \(own.text ?? "") from an earlier launch; --forget-options drops that")
    } catch  where invocation.readsFile {
      guard let reading = try earlierExport(of: nil, readWith: own, for: invocation) else { throw error }
      return reading
    }
  }

  /// Finds the stack of an earlier export, and reads the catalogue with that one's options.
  ///
  /// - Parameter first: The catalogue as it was read with `own`, or nil if that failed.
  private static func earlierExport(
    of first: Shop?, readWith own: ShopRecord.Options, for invocation: Invocation
  ) throws -> Reading? {
    var tried: [ShopRecord.Options: Shop?] = [own: first]
    for (path, record) in candidates(for: try invocation.statePath(for: first), of: invocation) {
      let theirs: ShopRecord.Options = invocation.mayRememberOptions ? record.options : own
      let shop: Shop? = tried[theirs] ?? (try? invocation.loadShop(adding: theirs))
      tried[theirs] = shop
      guard let shop, record.isContinued(by: shop.catalog) else { continue }
      shop.origin?.arrivalNotice = "Started from your place, marks and options in \(record.fileName)"
      return Reading(shop: shop, remembered: theirs, predecessor: path)
    }
    return nil
  }

  /// Returns other catalogues' stacks that this one could be copied from, if it has no state file yet.
  private static func candidates(for path: String?, of invocation: Invocation) -> [(String, ShopRecord)] {
    guard let path, !invocation.has(.state), let folder = Router.stateFolder,
      ![path, path + ShopRecord.suffix].contains(where: FileManager.default.fileExists)
    else { return [] }
    let records: [(String, ShopRecord)] = ShopRecord.statePaths(in: folder).compactMap { path in
      ShopRecord(beside: path).flatMap { $0.stack == invocation[.stack] ? (path, $0) : nil }
    }
    return Array(records.prefix(mostCandidates))
  }
}

extension Invocation {
  /// False for a pipe, which can be read only once, and so never with other options.
  fileprivate var readsFile: Bool { self[.catalog].map(Self.isRegularFile) == true }

  fileprivate var mayRememberOptions: Bool { readsFile && !has(.forgetOptions) }

  /// The options that the app was last given for this catalogue and stack.
  func rememberedOptions() throws -> ShopRecord.Options {
    let path: String? = mayRememberOptions ? try statePath(for: nil) : nil
    return path.flatMap(ShopRecord.init)?.options ?? ShopRecord.Options()
  }

  /// Where the stack of the first window is saved, or nil if there is no home folder.
  func statePath(for shop: Shop?) throws -> String? {
    try self[.state].map(Self.absolute)
      ?? Router.stateFolder.map { "\($0)/\(try stackFile(for: shop).name)" }
  }
}
