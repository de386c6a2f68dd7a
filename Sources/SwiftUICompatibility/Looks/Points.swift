// Ported code measures in points. A column is about 10 points and a line about 20, and gaps are capped
// because a terminal has little room. For a literal or a `CGFloat`, the compiler prefers these overloads to
// those in cells.

extension CGFloat {
  /// This horizontal gap in columns: from 1 to 4 for any positive length.
  var gapColumns: Int { self > 0 ? Int(Swift.min(Swift.max(self / 10, 1), 4)) : 0 }

  /// This vertical gap in lines: 1 from 16 points, and otherwise 0.
  var gapLines: Int { self >= 16 ? 1 : 0 }

  var columns: Int { self > 0 ? Int(Swift.min(self, 10_000) / 10) : 0 }
}

/// Room at each edge, in points.
public struct EdgeInsets: Equatable, Sendable {
  /// The room above.
  public var top: CGFloat
  /// The room at the left.
  public var leading: CGFloat
  /// The room below.
  public var bottom: CGFloat
  /// The room at the right.
  public var trailing: CGFloat

  /// Creates the insets.
  public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }
}

extension VStack {
  /// Creates a column, with a blank line between its views if `spacing` is 16 points or more.
  public init(
    alignment: HorizontalAlignment = .leading, spacing: CGFloat?, @ViewBuilder content: () -> some View
  ) {
    self.init(alignment: alignment, spacing: spacing?.gapLines ?? 0 as Int, content: content)
  }
}

extension HStack {
  /// Creates a row, with `spacing` in points.
  public init(alignment: VerticalAlignment = .top, spacing: CGFloat?, @ViewBuilder content: () -> some View) {
    // Keep at least one column, because text needs a gap even where the original images had none.
    self.init(alignment: alignment, spacing: max(spacing?.gapColumns ?? 1, 1) as Int, content: content)
  }
}

extension TableColumn {
  /// The column with a fixed width in points.
  public func width(_ points: CGFloat) -> TableColumn { width(min: points, ideal: points, max: points) }

  /// The column with limits in points.
  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn {
    width(min: min?.columns, ideal: ideal?.columns, max: max == .infinity ? nil : max?.columns)
  }
}

extension View {
  /// Asks for a width in points for the split view's column that this view fills.
  public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
    navigationSplitViewColumnWidth(cells: width.columns)
  }

  /// Asks for the ideal width, in points.
  public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil)
    -> some View
  {
    navigationSplitViewColumnWidth(ideal)
  }

  /// Adds room at some edges, in points.
  ///
  /// By default that is a column at each side, and no line.
  public func padding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    let lines: Int = length.map { ($0 - 4).gapLines } ?? (edges == .all ? 0 : 1)
    return padding(edges.intersection(.horizontal), cells: length?.gapColumns ?? 1)
      .padding(edges.intersection(.vertical), cells: lines)
  }

  /// Adds room at some edges, in points.
  ///
  /// Without this overload, the compiler would pass an integer to the overload in cells.
  public func padding(_ edges: Edge.Set, _ length: Int) -> some View { padding(edges, CGFloat(length)) }

  /// Adds room at every edge, in points.
  public func padding(_ length: CGFloat) -> some View { padding(.all, length) }

  /// Adds room at each edge.
  public func padding(_ insets: EdgeInsets) -> some View {
    padding(.top, insets.top).padding(.leading, insets.leading).padding(.bottom, insets.bottom).padding(
      .trailing, insets.trailing)
  }

  /// Gives the view at least a width in points.
  ///
  /// Text is never cut off, and takes the lines that it needs.
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .leading)
    -> some View
  {
    let thinLine: Axis? =
      height ?? 5 <= 4 && width ?? 5 > 4 ? .horizontal : width ?? 5 <= 4 && height ?? 5 > 4 ? .vertical : nil
    return fixingGaps(columns: width?.gapColumns, lines: height?.gapLines, thinLine: thinLine)
      .frame(minColumns: min(width?.columns ?? 0, 20), alignment: alignment.horizontal)
      .obscured(if: width == 0 || height == 0)
  }

  /// Lets the view take the whole width if `maxWidth` is `.infinity`.
  ///
  /// The other limits change nothing.
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .leading
  ) -> some View {
    // This calls the overload in cells, which is the only one that takes a `HorizontalAlignment`.
    maxWidth == .infinity
      ? AnyView(frame(maxWidth: Double.infinity, alignment: alignment.horizontal)) : AnyView(self)
  }
}
