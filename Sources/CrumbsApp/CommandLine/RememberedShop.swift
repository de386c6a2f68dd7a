import TerminalUI

/// Loads the catalogue with the options remembered from its last launch, or from an earlier export of it.
struct RememberedShop {
  /// How many other saved stacks are checked when looking for an earlier export.
  private static let mostCandidates: Int = 20

  let shop: Shop
  /// The state file of the earlier export, if this one has no stack yet.
  private(set) var predecessor: String?
  private let options: ShopRecord.Options
  private let invocation: Invocation

  init(for invocation: Invocation) throws {
    self.invocation = invocation
    guard let file = invocation[.catalog], case .open = invocation.command else {
      shop = try invocation.loadShop()
      options = invocation.reading
      return
    }
    // A pipe can be read only once, and its stack is named after its contents.
    let isFile: Bool = Invocation.isRegularFile(file)
    let ownPath: String? = isFile ? try invocation.statePath(for: nil) : nil
    let forgets: Bool = invocation.has(.forgetOptions)
    let remembered: ShopRecord.Options? = forgets ? nil : ownPath.flatMap(ShopRecord.init)?.options
    var earlier: ShopRecord.Options = remembered ?? ShopRecord.Options()
    var loaded: Result<Shop, any Error> = Result { try invocation.loadShop(adding: earlier) }
    if case .failure(let error) = loaded, invocation.reading.adding(earlier) != invocation.reading {
      throw Failure(
        "\(error). It was read with \(earlier.text ?? "") from an earlier launch; --forget-options drops that"
      )
    }
    let first: Shop? = isFile ? try? loaded.get() : try loaded.get()
    var tried: [ShopRecord.Options: Shop?] = [earlier: first]
    for (path, record) in Self.candidates(for: try invocation.statePath(for: first), of: invocation) {
      // Try another stack's options only if this file has the same header, or has errors or warnings.
      let mayHelp: Bool =
        first.map { record.hasHeader(of: $0.catalog) || !$0.catalog.warnings.isEmpty } ?? true
      let theirs: ShopRecord.Options = isFile && mayHelp && !forgets ? record.options : earlier
      let shop: Shop? = tried[theirs] ?? (try? invocation.loadShop(adding: theirs))
      tried[theirs] = shop
      guard let shop, record.isContinued(by: shop.catalog) else { continue }
      shop.origin?.arrivalNotice = "Started from your place, marks and options in \(record.fileName)"
      loaded = .success(shop)
      earlier = theirs
      predecessor = path
      break
    }
    shop = try loaded.get()
    options = invocation.reading.adding(earlier)
    if isFile, !invocation.has(.noSave) { shop.origin?.rememberedOptions = options.text }
  }

  /// Saves the options for the next launch, and sets a notice for the app to show if that fails.
  func remember() {
    guard shop.origin != nil, case .open = invocation.command, !invocation.has(.noSave),
      let path = try? invocation.statePath(for: shop)
    else { return }
    do { try ShopRecord(of: shop, options: options, stack: invocation[.stack]).write(beside: path) } catch {
      if options.text != nil { shop.origin?.arrivalNotice = "The options are not remembered: \(error)" }
      shop.origin?.rememberedOptions = nil
    }
  }

  /// Returns other catalogues' stacks that this one could be copied from, if it has no state file yet.
  private static func candidates(for path: String?, of invocation: Invocation) -> [(String, ShopRecord)] {
    guard let path, !invocation.has(.state), let folder = StateDirectory.path(),
      ![path, path + ShopRecord.suffix].contains(where: FileManager.default.fileExists)
    else { return [] }
    let records: [(String, ShopRecord)] = ShopRecord.statePaths(in: folder).compactMap { path in
      ShopRecord(beside: path).flatMap { $0.stack == invocation[.stack] ? (path, $0) : nil }
    }
    return Array(records.prefix(mostCandidates))
  }
}

extension Invocation {
  /// Where the stack of the first window is saved, or nil if there is no home folder.
  func statePath(for shop: Shop?) throws -> String? {
    try self[.state].map(Self.absolute)
      ?? StateDirectory.path().map { "\($0)/\(try stackFile(for: shop).name)" }
  }
}
