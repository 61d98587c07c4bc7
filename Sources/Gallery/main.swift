import GtkCollection

struct Movie: Identifiable, Equatable {
    let id: Int
    var title: String
}

final class MovieCell: CollectionViewCell, ConfigurableCell {
    private let label = Label()

    override func makeContent() -> Widget { label }

    func configure(_ movie: Movie, at indexPath: IndexPath) {
        label.text = movie.title
    }
}

let movies = (0..<1_000_000).map { Movie(id: $0, title: "Movie \($0)") }

Application(id: "org.example.Movies").run { app in
    let list = CollectionView(layout: .list())
    let dataSource = CollectionArrayDataSource<Movie, MovieCell>(collectionView: list, array: movies)
    dataSource.collectionItemSelectionHandler = { print(movies[$0.item].title) }
    Window(app, title: "Movies", content: list).present()
}
