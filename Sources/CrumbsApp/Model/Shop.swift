import Catalog
import FoundationEssentials

/// The data that the screens show.
final class Shop {
  /// Where the catalogue came from, unless it is the sample.
  struct Origin {
    let name: String
    /// Nil for a pipe, which cannot be read again.
    var path: String?
    var options: ReadOptions = ReadOptions()
    /// The options as a shell would take them, if the next launch will use them too.
    var rememberedOptions: String?
    /// Says which earlier export the stack was copied from.
    var arrivalNotice: String?
  }

  var origin: Origin?
  private(set) lazy var catalog: ProductCatalog = awaitCatalog()
  private(set) lazy var shape: ListShape = awaitShape()
  /// Read on first use, since most launches never need it.
  private(set) lazy var cookbook: Cookbook? = try? Cookbook.sample()
  private let awaitCatalog: @Sendable () -> ProductCatalog
  private lazy var awaitShape: () -> ListShape = Cores.start { [awaitCatalog] in ListShape(of: awaitCatalog())
  }

  init(catalog: ProductCatalog, origin: Origin? = nil) {
    (self.origin, awaitCatalog) = (origin, { catalog })
  }

  /// The sample, which another core reads while this one starts the terminal and opens the stack.
  init() {
    origin = nil
    awaitCatalog = Cores.start {
      do { return try ProductCatalog.sample() } catch { preconditionFailure("\(error)") }
    }
  }

  /// Has another core work out what a first frame may need.
  ///
  /// Only the sample is small enough to index first.
  func prepareFirstFrame() {
    if origin == nil {
      _ = Cores.start { [awaitCatalog] in (awaitCatalog().prepareSearch(), awaitCatalog().shelves(.category))
      }
    }
    _ = awaitShape
  }

  /// Has another core index the products, so that a first search need not wait.
  func prepareSearch() {
    _ = Cores.start(catalog.prepareSearch)
  }

  /// The shop as its file now reads.
  func readAgain() throws -> Shop {
    guard let origin, let path = origin.path else { throw Failure("a pipe can be read only once") }
    // Reading a named pipe that has taken the file's place would wait for ever.
    guard Invocation.isRegularFile(path) || !FileManager.default.fileExists(atPath: path) else {
      throw Failure("\(origin.name) is no longer a regular file")
    }
    return Shop(catalog: try ProductCatalog(file: path, options: origin.options), origin: origin)
  }
}
