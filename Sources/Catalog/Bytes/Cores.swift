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

  /// Transforms the inputs in parallel, and returns the outputs in their order.
  static func map<Input: Sendable, Output: Sendable>(
    _ inputs: [Input], _ transform: @escaping @Sendable (Input) -> Output
  ) -> [Output] {
    let next: Atomic<Int> = Atomic(0)
    let outputs: [Once<Output>] = inputs.map { _ in Once() }
    let work: @Sendable () -> Void = {
      while case let step = next.add(1, ordering: .relaxed).oldValue, step < inputs.count {
        _ = outputs[step]({ transform(inputs[step]) })
      }
    }
    for helper in helpers.prefix(max(inputs.count - 1, 0)) { helper.async(execute: work) }
    work()
    // This waits only for steps that have begun, and not for a helper that is busy or slow to wake.
    return zip(inputs, outputs).map { input, output in output { transform(input) } }
  }
}
