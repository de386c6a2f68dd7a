/// A column, which builds only what shows when it is very long.
public struct LazyVStack: View {
  /// The column.
  public let body: VStack

  /// Creates the column.
  public init(
    alignment: HorizontalAlignment = .leading, spacing: CGFloat? = nil, pinnedViews: Ignored = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = VStack(alignment: alignment, spacing: spacing) { content().appearingWhenDrawn() }
  }
}

/// A row.
public typealias LazyHStack = HStack

/// One column or row of a grid.
///
/// A terminal's grid has one column.
public struct GridItem: Sendable {
  /// Creates the item.
  public init(_ size: Ignored = nil, spacing: CGFloat? = nil, alignment: Alignment? = nil) {}
}

/// A grid, whose cells go one below another so that Up and Down reach them all.
public struct LazyVGrid: View {
  /// The cells.
  public let body: Group

  /// Creates a single column of cells, ignoring `columns`.
  public init(
    columns: [GridItem], alignment: HorizontalAlignment = .leading, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = Group { content().appearingWhenDrawn() }
  }

  /// Creates a single column of cells, ignoring `rows`.
  public init(
    rows: [GridItem], alignment: VerticalAlignment = .top, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = Group { content().appearingWhenDrawn() }
  }
}

/// A grid, whose cells go one below another.
public typealias LazyHGrid = LazyVGrid

/// Shows the last of its views, which by convention is the most compact.
public struct ViewThatFits: View {
  /// Keeps the last view of a block.
  @resultBuilder
  public enum LastView {
    /// Starts with the first view.
    public static func buildPartialBlock<Content: View>(first: Content) -> Content { first }

    /// Replaces it with each later one.
    public static func buildPartialBlock<Content: View>(accumulated: some View, next: Content) -> Content {
      next
    }
  }

  /// The last view.
  public let body: AnyView

  /// Creates the view.
  public init(in axes: ScrollView.Axes = [.horizontal, .vertical], @LastView content: () -> some View) {
    body = AnyView(content())
  }
}

/// Rows whose views line up in columns.
public struct Grid: View {
  /// The rows.
  public let body: VStack

  /// Creates the grid.
  public init(
    alignment: Alignment = .leading, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) {
    body = VStack { content().sharingGridColumns() }
  }
}

/// One row of a ``Grid``.
public struct GridRow: View {
  /// The cells.
  public let body: HStack

  /// Creates the row.
  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> some View) {
    body = HStack { content().gridCells() }
  }
}

/// Indented views under a heading.
public struct GroupBox: View {
  /// The heading and the views.
  public let body: VStack

  /// Creates a box with any heading.
  public init(@ViewBuilder content: () -> some View, @ViewBuilder label: () -> some View = { EmptyView() }) {
    self.init(label: label(), content: content)
  }

  /// Creates a box with a title.
  public init(_ title: String, @ViewBuilder content: () -> some View) {
    self.init(label: Text(title), content: content)
  }

  /// Creates a box with a heading that is given as a value.
  public init(label: some View, @ViewBuilder content: () -> some View) {
    body = VStack {
      label.bold()
      content().padding(.leading, cells: 2)
    }
  }
}

/// Tells its content how much room the screen has, in points.
public struct GeometryReader: View {
  /// The content.
  public let body: AnyView

  /// Creates the reader.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> some View) {
    body = AnyView(inRoom: { content(GeometryProxy(size: CGSize(width: 10 * $0, height: 20 * $1))) })
  }
}

/// The room that a ``GeometryReader`` has.
public struct GeometryProxy {
  /// The size of the screen or the list's row, at 10 points to a column and 20 to a line.
  public let size: CGSize
  /// None, since nothing covers a terminal's edges.
  public let safeAreaInsets: EdgeInsets = EdgeInsets()

  /// The size, at the origin.
  public func frame(in space: Ignored) -> CGRect { CGRect(origin: .zero, size: size) }
}

extension View {
  /// Fills the view with the colour of a shape behind it, and shows any controls that are there.
  @_disfavoredOverload
  public func background(_ view: some View, alignment: Alignment = .center) -> some View {
    background { view }
  }

  /// Fills the view with the colour of a shape behind it, and shows any controls that are there.
  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    backed(by: content())
  }

  /// Fills the view with a colour, whatever the shape.
  public func background(_ color: Color, in shape: Ignored) -> some View { background(color) }

  /// Fills the view with a colour, whatever the shape.
  public func background(_ color: Color, in shape: some Shape) -> some View { background(color) }

  /// Fills a row with the colour of a view.
  public func listRowBackground(_ view: (some View)?) -> some View {
    frame(maxWidth: .infinity).backed(by: view)
  }

  /// Adds a layer, as a `ZStack` does.
  public func overlay(_ view: some View, alignment: Alignment = .center) -> some View {
    overlay(alignment: alignment) { view }
  }

  /// Adds a layer, as a `ZStack` does.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    ZStack(alignment: alignment) {
      self
      content()
    }
  }

  /// Shows a view above or below this one.
  public func safeAreaInset(edge: Edge, spacing: CGFloat? = nil, @ViewBuilder content: () -> some View)
    -> some View
  {
    VStack {
      if edge == .top { content() }
      self
      if edge != .top { content() }
    }
  }

  /// Limits the text inside to `limit` lines, which a multi-line field always takes if `reservesSpace` is
  /// true.
  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lineLimit((reservesSpace ? limit : min(limit, 1))...limit)
  }
}
