import TerminalUI

/// An app with every container.
///
/// Its only state is navigation and half-typed text, so all of it resumes.
struct Bookcase: View {
  struct Book: Identifiable, Hashable, Codable {
    let id: Int
    var title: String { "Book \(id)" }
  }

  enum Place: String, CaseIterable {
    case books, shelves, notes, card
  }

  static let books = (1...40).map(Book.init)

  var hasCard = false
  @State var place = Place.books

  var body: some View {
    TabView(selection: $place) {
      Books().tabItem { Text("Books") }.tag(Place.books)
      Tab("Shelves", systemImage: "books", value: Place.shelves) { Shelves() }
      Notes().tag(Place.notes).tabItem { Text("Notes") }
      if hasCard { Tab("Card", value: Place.card) { Card() } }
    }
  }

  struct Books: View {
    @State var path: [Book] = []
    @State var query = ""

    var body: some View {
      NavigationStack(path: $path) {
        List(books.filter { query.isEmpty || $0.title.contains(query) }) {
          NavigationLink($0.title, value: $0)
        }
        .searchable(text: $query)
        .navigationDestination(for: Book.self) { Page(book: $0) }
        .navigationTitle("Books")
      }
    }
  }

  struct Page: View {
    let book: Book
    @State var lent: Book?
    @State var showsReviews = false
    @State var showsCover = false
    @State var isRemoving = false
    @Environment(\.dismiss) var dismiss

    var body: some View {
      List {
        NavigationLink("Sequel", value: Book(id: book.id + 1))
        NavigationLink("Author") { Page(book: Book(id: book.id + 100)) }
        Button("Reviews") { showsReviews = true }
        Button("Lend") { lent = book }
        Button("Cover") { showsCover = true }
        Button("Remove") { isRemoving = true }
      }
      .navigationTitle(book.title)
      .navigationDestination(isPresented: $showsReviews) {
        List(1..<30) { Text("Review \($0)") }.navigationTitle("Reviews")
      }
      .sheet(item: $lent) { Loan(book: $0) }
      .fullScreenCover(isPresented: $showsCover) {
        Text("The cover of \(book.title)").navigationTitle("Cover")
      }
      .confirmationDialog("Really remove it?", isPresented: $isRemoving) {
        Button("Remove", role: .destructive) { dismiss() }
      } message: {
        Text("\(book.title) leaves the library for good.")
      }
    }
  }

  struct Loan: View {
    let book: Book
    @State var borrower = ""
    @State var showsHelp = false

    var body: some View {
      NavigationStack {
        List {
          NavigationLink("To a friend", value: "Friend")
          Button("How it works") { showsHelp = true }
        }
        .navigationTitle("Lend \(book.title)")
        .navigationDestination(for: String.self) { TextField("Name", text: $borrower).navigationTitle($0) }
      }
      .sheet(isPresented: $showsHelp) { Text("Four weeks at most.").navigationTitle("Loans") }
    }
  }

  struct Shelves: View {
    @State var shelf: Int?
    @State var book: Book.ID?

    var body: some View {
      NavigationSplitView {
        List(1..<5, id: \.self, selection: $shelf) { Text("Shelf \($0)") }.navigationTitle("Shelves")
      } content: {
        if let shelf {
          List(books.filter { $0.id % 4 == shelf % 4 }, selection: $book) { Text($0.title) }
            .navigationTitle("Shelf \(shelf)")
        }
      } detail: {
        if let book { Page(book: Book(id: book)).navigationDestination(for: Book.self) { Page(book: $0) } }
      }
      .onChange(of: shelf) { book = nil }
    }
  }

  struct Card: View {
    @State var name = ""
    @State var wantsNews = false
    @State var branch = "North"

    var body: some View {
      Form {
        Toggle("News", isOn: $wantsNews)
        Picker("Branch", selection: $branch) { ForEach(["North", "South"], id: \.self) { Text($0) } }
        TextField("Name", text: $name)
        if wantsNews { Text("\(name) hears from \(branch).") }
      }
    }
  }

  struct Note: View {
    @State var text = ""

    var body: some View { TextField("Write", text: $text) }
  }

  struct Notes: View {
    var body: some View {
      NavigationSplitView {
        List(1..<4) { number in NavigationLink("Note \(number)") { Note() } }
      } detail: {
        Text("Choose a note")
      }
    }
  }
}
