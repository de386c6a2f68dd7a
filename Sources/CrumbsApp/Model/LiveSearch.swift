import Catalog
import Dispatch
import Synchronization
import TerminalUI

/// Keeps search results in step with typing, and never makes a key wait for a long search.
@Observable @MainActor
final class LiveSearch {
  /// Its own queue, because once Swift's shared pool is used the process never fully idles.
  private static let queue: DispatchQueue = DispatchQueue(label: "Crumbs.LiveSearch")

  /// The newest finished results, which may be for an earlier query.
  @ObservationIgnored private var latest: SearchResults?
  /// Changes when a background search finishes, which is what redraws the screen.
  private var arrivals: Int = 0
  /// The query that a background search should be for; any other stops.
  private nonisolated let wanted: Mutex<String?> = Mutex(nil)
  private let patience: Duration

  init(patience: Duration = .milliseconds(8)) {
    self.patience = patience
  }

  /// The results for a query if they can be had at once.
  ///
  /// Otherwise the last ones, until they can.
  func results(for query: String, in catalog: ProductCatalog) -> SearchResults? {
    _ = arrivals
    guard wanted.withLock({ exchange(&$0, with: query) }) != query else { return latest }
    let deadline: ContinuousClock.Instant = .now + patience
    if let found = catalog.search(query, narrowing: latest, shouldStop: { .now >= deadline }) {
      latest = found
    } else {
      Self.queue.async { [latest] in
        let found: SearchResults? = catalog.search(query, narrowing: latest) { !self.wants(query) }
        DispatchQueue.main.async { self.receive(found) }
      }
    }
    return latest
  }

  /// The results for a query, however long they take.
  func finishedResults(for query: String, in catalog: ProductCatalog) -> SearchResults? {
    receive(catalog.search(query, narrowing: latest))
    return latest
  }

  private nonisolated func wants(_ query: String) -> Bool {
    wanted.withLock { $0 == query }
  }

  private func receive(_ results: SearchResults?) {
    guard let results, wants(results.query) else { return }
    latest = results
    arrivals += 1
  }
}
