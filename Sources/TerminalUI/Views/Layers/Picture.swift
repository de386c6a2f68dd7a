import Terminal

/// What stands in for a picture, which decides whether it shows beside words, behind them or over them.
package enum PictureKind {
  /// A glyph that says something, such as a tick.
  case glyph
  /// A photograph or a rare symbol, which shows by its name only where nothing else does.
  case name
  /// A filled shape.
  case shape
  case outline
  /// A colour that fills all the room that it is given.
  case colour
}

extension View {
  /// Marks the view as standing in for a picture.
  ///
  /// A ``ZStack`` omits it if the stack has any other content. A key hint or a tab uses `name` as the label
  /// when there is no other text.
  public func picture(named name: String) -> some View {
    picture(named: name, as: .glyph)
  }

  package func picture(named name: String, as kind: PictureKind) -> some View {
    AnyView { context, nodes in
      if kind == .name { context.graph.hasNamedPictures = true }
      let marked: AnyView = wrapping { PictureNode($0, name: name, kind: kind, style: context.style) }
      if !context.isInkClear || kind == .glyph { context.build(marked, into: &nodes) }
    }
  }

  /// Gives a spacer a fixed size, and makes a colour a patch, or a line along `thinLine`.
  package func fixingGaps(columns: Int?, lines: Int?, thinLine: Axis?) -> some View {
    wrapping { node in
      if let picture = node.picture, picture.kind == .colour { picture.kind = .shape }
      if let thinLine, let picture = node.picture, picture.kind == .shape, node.isDecoration {
        let line: Node =
          thinLine == .horizontal
          ? FillNode(along: thinLine, mark: "─") : TextNode([Cell("│", Canvas.faint)], lineLimit: 1)
        return PictureNode(line, name: "line", kind: .shape, style: picture.style)
      }
      return (node as? FillNode)?.fixed(columns: columns, lines: lines) ?? node
    }
  }
}

final class PictureNode: WrapperNode {
  var kind: PictureKind
  /// The colour that the picture has.
  let style: Style
  private let name: String

  init(_ content: Node, name: String, kind: PictureKind, style: Style) {
    self.name = name
    self.kind = kind
    self.style = style
    super.init(content)
  }

  override var plainText: String { "" }
  override var pictureName: String? { name }
}

extension Node {
  /// The first picture in the node, if it has no words.
  var picture: PictureNode? { firstPicture.flatMap { plainText.isEmpty ? $0 : nil } }

  private var firstPicture: PictureNode? { self as? PictureNode ?? children.firstResult(of: \.firstPicture) }

  /// Whether the node is only pictures, and takes no input.
  var isDecoration: Bool { picture != nil && buttons.isEmpty && controls.isEmpty }
}
