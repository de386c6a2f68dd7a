/// Tells a property wrapper whether its view is made anew for every frame, which in SwiftUI it is not.
package struct Remaking {
  /// Whether that is so, as it is unless the scene updates only what changed.
  package private(set) var isConstant: Bool = false
  /// Whether nothing but that has caused the view to be made this time.
  package private(set) var isNeedless: Bool = false

  package nonisolated init() {}
}

extension Remaking: InstalledProperty {
  mutating func install(_ field: ViewType.Field, in node: BodyNode, context: Context) {
    isConstant = context.runsEveryBody
    isNeedless = isConstant && node.hasSameParent
  }
}
