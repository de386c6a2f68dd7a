/// A placeholder in a list for rows that are built only when they come into view.
final class DeferredRows: Node {
  let count: Int
  let id: (Int) -> any Hashable
  var actions: (Int) -> RowActions? = { _ in nil }
  private var context: Context
  private let make: (Int, Context) -> Node

  init(
    count: Int, in context: Context, id: @escaping (Int) -> any Hashable,
    build: @escaping (Int, Context) -> Node
  ) {
    self.count = count
    self.context = context
    // Every row would otherwise copy the environment to reset this key.
    self.context.environment.reset(.defersRows)
    self.id = id
    make = build
  }

  /// Changes when the body that made the rows runs again.
  var revision: Int { context.revision }

  func build(_ offset: Int, _ width: Int) -> Node {
    var row: Context = context
    row.width = width
    return make(offset, row)
  }

  /// Builds a row only to query it, without starting its tasks or running its `.onAppear`.
  func inspect<Result>(_ offset: Int, _ question: (Node) -> Result) -> Result {
    context.inspecting { question(make(offset, $0)) }
  }

  override func wrapped(by wrap: @escaping (Node) -> Node) -> Node {
    let wrapped = DeferredRows(count: count, in: context, id: id) { [make] in wrap(make($0, $1)) }
    wrapped.row = row
    wrapped.actions = actions
    return wrapped
  }
}
