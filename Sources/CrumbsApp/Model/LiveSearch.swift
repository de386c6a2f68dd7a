import Catalog
import Dispatch
import Synchronization
import TerminalUI

/// Keeps a list's results up to date with its query, moving slow searches and sorts to the background.
@Observable @MainActor
final class LiveSearch {
  /// A dedicated queue, because the process never fully idles once Swift's shared thread pool has been used.
  private static let queue: DispatchQueue = DispatchQueue(label: "Crumbs.LiveSearch")
  /// The largest catalogue that can be sorted or indexed within the default `patience`.
  private static let mostPreparedAtOnce: Int = 10_000

  /// The newest finished results, which may be for an earlier query.
  @ObservationIgnored private var latest: SearchResults?
  /// Incremented when a background search finishes, to make observers redraw.
  private var arrivals: Int = 0
  /// The current query, which background searches check so that outdated ones stop.
  private nonisolated let wanted: Mutex<ProductQuery?> = Mutex(nil)
  @ObservationIgnored private var catalog: ProductCatalog?
  private let patience: Duration

  init(patience: Duration = .milliseconds(16)) {
    self.patience = patience
  }

  /// Returns the results for a query if they can be found within `patience`.
  ///
  /// Otherwise it starts a background search and returns the previous results.
  func results(for query: ProductQuery, in catalog: ProductCatalog) -> SearchResults? {
    _ = arrivals
    let isNewCatalog: Bool = exchange(&self.catalog, with: catalog) !== catalog
    guard wanted.withLock({ exchange(&$0, with: query) }) != query || isNewCatalog else { return latest }
    if isNewCatalog { latest = nil }
    let deadline: ContinuousClock.Instant = .now + patience
    // With no previous results to show, build the index or sort order here even if that is slow.
    let isQuick: Bool =
      latest == nil || catalog.count <= Self.mostPreparedAtOnce || catalog.isPrepared(for: query)
    if isQuick, let found = catalog.results(for: query, narrowing: latest, shouldStop: { .now >= deadline }) {
      latest = found
    } else {
      Self.queue.async { [latest] in
        guard self.wants(query) else { return }
        let found: SearchResults? = catalog.results(for: query, narrowing: latest) { !self.wants(query) }
        DispatchQueue.main.async { self.receive(found) }
      }
    }
    return latest
  }

  /// Returns the results for a query synchronously, however long that takes.
  func finishedResults(for query: ProductQuery, in catalog: ProductCatalog) -> SearchResults? {
    receive(catalog.results(for: query, narrowing: latest))
    return latest
  }

  private nonisolated func wants(_ query: ProductQuery) -> Bool {
    wanted.withLock { $0 == query }
  }

  private func receive(_ results: SearchResults?) {
    guard let results, wants(results.query), catalog.map(results.isOf) == true else { return }
    latest = results
    arrivals += 1
  }
}
