import Catalog
import TerminalUI

/// Shows how the catalogue's file was read, and the options that would change that.
struct AboutScreen: View {
  private static let mostOtherColumns: Int = 200

  @Environment(Shop.self) private var shop: Shop
  @Environment(ProductActions.self) private var actions: ProductActions

  var body: some View {
    let report = ColumnReport(of: shop.catalog)
    let warnings: [String] = shop.catalog.warnings
    let others: [String] =
      report.others.prefix(Self.mostOtherColumns) + (report.others.count > Self.mostOtherColumns ? ["…"] : [])
    let roles: [(name: String, headers: [String])] =
      report.roles + (others.isEmpty ? [] : [("no role", others)])
    ScrollView {
      VStack {
        Text(shop.origin.map { $0.path ?? "Read from \($0.name)" } ?? "The made-up sample").bold()
        Text(counts)
        Text(
          (report.system.map { "System: \($0)" } ?? "System: none that is known")
            + " · prices as on \(report.day)")
      }
      .padding(.leading, 2)
      Heading(title: warnings.isEmpty ? "No warnings" : warnings.count.counting("warning"))
      ForEach(warnings.indices) { Text(warnings[$0]).foregroundStyle(.yellow).padding(.leading, 2) }
      Heading(title: "Columns")
      ForEach(roles, id: \.name) {
        FieldRow(name: $0.name, value: Text($0.headers.joined(separator: ", ")), nameWidth: 15).padding(
          .leading, 2)
      }
      if let options = shop.origin?.rememberedOptions {
        Heading(title: "Options, which are remembered until you start with --forget-options")
        Text(options).padding(.leading, 2)
      }
      Heading(title: "To change a role, edit this and give it with --catalog")
      Text(report.option).foregroundStyle(.accentColor).padding(.leading, 2)
    }
    .toolbar { Button("Copy --columns") { actions.copy(report.option) }.keyboardShortcut("Y") }
    .navigationTitle(ScreenTitle.about)
  }

  private var counts: String {
    let catalog: ProductCatalog = shop.catalog
    let shelves: [String] = ShelfKind.allCases.filter { !catalog.shelves($0).all.isEmpty }.map {
      catalog.shelves($0).all.count.counting($0.rawValue, $0.plural)
    }
    return (["\(catalog.count.counting("product")) in \(catalog.rowCount.counting("row"))"] + shelves).joined(
      separator: " · ")
  }
}
