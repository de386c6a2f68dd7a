import Dispatch
import Glibc
import Synchronization

/// Runs work in parallel on the processor's cores.
///
/// It avoids `concurrentPerform`, whose global thread pool keeps waking the process once a second afterwards.
package enum Cores {
  private static let helpers: [DispatchQueue] = (1..<max(min(sysconf(Int32(_SC_NPROCESSORS_ONLN)), 8), 1)).map
  {
    DispatchQueue(label: "Catalog.Cores.\($0)")
  }

  /// Starts work on another core, and returns a closure that waits for the result.
  package static func start<Value: Sendable>(_ work: @escaping @Sendable () -> Value) -> @Sendable () -> Value
  {
    guard let helper: DispatchQueue = helpers.first else { return work }
    let result: Once<Value> = Once()
    helper.async { _ = result(work) }
    return { result(work) }
  }

  /// Calls `body` once for each step, and returns when all are done.
  static func perform(_ steps: Range<Int>, _ body: @escaping @Sendable (Int) -> Void) {
    let next: Atomic<Int> = Atomic(steps.lowerBound)
    let group = DispatchGroup()
    let work: @Sendable () -> Void = {
      while case let step = next.add(1, ordering: .relaxed).oldValue, step < steps.upperBound { body(step) }
    }
    for helper in helpers.prefix(max(steps.count - 1, 0)) { helper.async(group: group, execute: work) }
    work()
    group.wait()
  }
}
