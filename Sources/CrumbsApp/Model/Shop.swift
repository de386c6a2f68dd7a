import Catalog
import Dispatch
import FoundationEssentials

/// The data that the screens show.
final class Shop {
  /// Where the catalogue came from, unless it is the sample.
  struct Origin {
    let name: String
    /// Nil for a pipe, which cannot be read again.
    var path: String?
    var options: ReadOptions = ReadOptions()
    /// The read options as shell arguments, if they are remembered for the next launch.
    var rememberedOptions: String?
    /// A notice to show at launch, such as which earlier export the stack was copied from.
    var arrivalNotice: String?
  }

  var origin: Origin?
  private(set) lazy var catalog: ProductCatalog = awaitCatalog()
  private(set) lazy var shape: ListShape = awaitShape()
  @MainActor private(set) lazy var counts: FilterCounts = FilterCounts(of: catalog)
  /// Read on first use, since most launches never need it.
  private(set) lazy var cookbook: Cookbook? = try? Cookbook.sample()
  private let awaitCatalog: @Sendable () -> ProductCatalog
  private lazy var awaitShape: () -> ListShape = Cores.start { [awaitCatalog] in ListShape(of: awaitCatalog())
  }

  init(catalog: ProductCatalog, origin: Origin? = nil) {
    self.origin = origin
    awaitCatalog = { catalog }
  }

  /// Creates the sample shop, parsing it on another core while this one starts the terminal.
  init() {
    origin = nil
    awaitCatalog = Cores.start {
      do { return try ProductCatalog.sample() } catch { preconditionFailure("\(error)") }
    }
  }

  /// Starts background work on the values that the first frame may need.
  ///
  /// Only the sample is small enough to be indexed before the first frame.
  func prepareFirstFrame() {
    if origin == nil {
      _ = Cores.start { [awaitCatalog] in awaitCatalog().prepareSearch() }
    }
    _ = awaitShape
  }

  /// Starts building the search index in the background, so that the first search need not wait.
  ///
  /// It waits a moment first, or it would compete with the painting of the frame that asked for it.
  func prepareSearch() {
    DispatchQueue.main.asyncAfter(deadline: .now() + .milliseconds(10)) { [catalog] in
      _ = Cores.start(catalog.prepareSearch)
    }
  }

  /// Reads the catalogue's file again, and returns a new shop.
  func readAgain() throws -> Shop {
    guard let origin, let path = origin.path else { throw Failure("a pipe can be read only once") }
    // If a named pipe has replaced the file, reading it would block forever.
    guard Invocation.isRegularFile(path) || !FileManager.default.fileExists(atPath: path) else {
      throw Failure("\(origin.name) is no longer a regular file")
    }
    return Shop(catalog: try ProductCatalog(file: path, options: origin.options), origin: origin)
  }
}
