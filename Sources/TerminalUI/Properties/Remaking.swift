/// Tells a property wrapper whether its view is recreated on every frame, unlike in SwiftUI.
package struct Remaking {
  /// Whether the view is recreated on every frame, as it is unless the scene updates only what changed.
  package private(set) var isConstant: Bool = false
  /// Whether the view was recreated only for that reason this time, with no change in its parent.
  package private(set) var isNeedless: Bool = false

  package nonisolated init() {}
}

extension Remaking: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    isConstant = context.runsEveryBody
    isNeedless = isConstant && node.hasSameParent
  }
}
