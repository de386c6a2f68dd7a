import Catalog
import Glibc
import TerminalUI

/// The `crumbs` command.
@MainActor
package struct Crumbs {
  private let invocation: Invocation
  private var console: Console = Console()

  package static func main(arguments: [String]) {
    // A closed pipe or a file size limit should fail a write, and not kill the process.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    do {
      var crumbs = Crumbs(invocation: try Invocation(arguments))
      try crumbs.run()
    } catch is Console.Closed {
      return
    } catch {
      Console.complain("\(error)")
      exit((error as? Failure)?.status ?? EXIT_FAILURE)
    }
  }

  private mutating func run() throws {
    switch invocation.command {
    case .help: try console.print(Help.text)
    case .version: try console.print("crumbs \(Help.version)")
    case .manual: try console.print(ManualPage.text)
    case .completions(let shell): try console.print(shell.script)
    case .complete(let line, let part):
      let completion = Completion(line: line)
      if completion.wantsFile { exit(Completion.statusForFiles) }
      for offer in part.map(completion.offers(replacing:)) ?? completion.offers { try console.print(offer) }
    case .open(let link): try open(link)
    case .pick(let link): try open(link, picking: true)
    case .stacks: for stack in SavedStackSummary.all() { try console.print(stack.line) }
    case .search(let query, let limit): try search(query, limit: limit)
    case .path: try printPath()
    case .export: try printExport()
    case .import(let file): try importPath(from: file)
    case .reset: try changeStack("reset") { $0.createNew() }
    }
    try console.flush()
  }

  private func open(_ link: String?, picking: Bool = false) throws {
    let remembered = try RememberedShop(for: invocation)
    let links = CrumbsLinks(shop: remembered.shop)
    links.shop.prepareFirstFrame()
    let follow: ((Router) -> Void)? = try link.map { try links.launch(for: $0, resuming: picking) }
    let openStack: () -> Router = try invocation.stackOpener(
      for: links.shop, predecessor: remembered.predecessor)
    func makeRouter() -> Router {
      let router: Router = openStack()
      remembered.remember()
      follow?(router)
      // A pick cancelled with Esc has popped its list, so go forward to return to the row the user was on.
      if picking, router.path.isEmpty { router.forward() }
      if picking, router.path.isEmpty { router.append(AllProducts()) }
      return router
    }
    let output: ((Listing) -> Void)? = picking ? { printPicked($0) } : nil
    // The stack is opened only once there is a terminal, so that a failed launch changes no file.
    lazy var view: CrumbsView = CrumbsView(
      shop: links.shop, router: makeRouter(), saves: !invocation.has(.noSave), output: output)
    try WindowGroup { view }.run(usesMouse: !invocation.has(.noMouse))
  }

  private func printPicked(_ listing: Listing) {
    _ = Console.write(
      (invocation.has(.json) ? listing.jsonLine : listing.id.harmless) + "\n", to: STDOUT_FILENO)
  }

  private mutating func search(_ query: String, limit: Int) throws {
    let catalog: ProductCatalog = try invocation.loadShop().catalog
    for warning in catalog.warnings { Console.complain(warning) }
    // A file that only says what is in stock has no counts on a day when nothing is sold out.
    guard catalog.offers(invocation.order) || invocation.order == .stock && catalog.hasStockColumn else {
      throw Failure(
        "cannot use that order: the catalogue has no \(invocation.order == .stock ? "stock column" : "prices")"
      )
    }
    guard invocation.only != .soldOut || catalog.hasStockColumn else {
      throw Failure("cannot tell what is sold out: the catalogue has no stock column")
    }
    guard
      let results = catalog.results(
        for: ProductQuery(text: query, order: invocation.order, only: invocation.only))
    else {
      return
    }
    if invocation.has(.csv) { try console.print(Listing.csvHeader) }
    for product in results.products.prefix(limit) {
      let listing = Listing(product: product, variant: results.variant(of: product))
      try console.print(
        invocation.has(.json) ? listing.jsonLine : invocation.has(.csv) ? listing.csvLine : listing.plainLine)
    }
  }

  private mutating func printPath() throws {
    let shop: Shop = try invocation.loadShop()
    let links: LinkPatterns = CrumbsLinks(shop: shop).all
    for screen in try savedStack(for: shop).path {
      let title: String = PathType.title(of: screen, in: shop) ?? screen.typeName
      try console.print(title.harmless + "\t" + (links.link(to: screen)?.description ?? ""))
    }
  }

  private mutating func printExport() throws {
    let readOnly: Router = try savedStack()
    readOnly.path = readOnly.path.withTypedSearches
    try console.print(String(decoding: readOnly.encoded(), as: UTF8.self).withControlsEscaped)
  }

  private func importPath(from file: String) throws {
    let data: Data = try Self.contents(of: file)
    // Restore into a temporary router first, so that an invalid file changes nothing on disk.
    let trial = Router()
    do { try trial.restore(from: data) } catch {
      throw Failure("\(file == "-" ? "the input" : file) is not a saved path, as export prints one: \(error)")
    }
    try changeStack("import") { router in
      router.replace(with: trial.path)
      router.save()
    }
  }

  private func savedStack(for shop: Shop? = nil) throws -> Router {
    let router: Router = try invocation.stackOpener(for: shop, readOnly: true)()
    if let fault = router.fault { throw Failure("cannot read the saved stack: \(fault)") }
    return router
  }

  private func changeStack(_ verb: String, _ change: (Router) -> Void) throws {
    let router: Router = try invocation.stackOpener()()
    if let notice = router.recoveryNotice { Console.complain(notice) }
    if router.fault == nil { change(router) }
    router.finishSaving().forEach(Console.complain)
    if let fault = router.fault { throw Failure("cannot \(verb): \(fault)") }
  }

  /// Reads a file, but stops just past the size limit for a path, so that endless input is rejected too.
  private static func contents(of path: String) throws(Failure) -> Data {
    let file: Int32 = path == "-" ? STDIN_FILENO : Glibc.open(path, O_RDONLY)
    var data = Data()
    var chunk: [UInt8] = [UInt8](repeating: 0, count: 1 << 20)
    while data.count <= 256 << 20 {
      let count: Int = file < 0 ? -1 : read(file, &chunk, chunk.count)
      guard count >= 0 else { throw Failure("cannot read \(path): \(systemMessage()); check the path") }
      guard count > 0 else { break }
      data.append(chunk, count: count)
    }
    return data
  }
}
