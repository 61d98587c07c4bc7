// Style 2: view models that name their cell, mixed in one section.
import GtkCollection

private struct Film: CellViewModel {
    typealias Cell = FilmCell
    let title: String
    let year: Int
}

private struct CastMember: CellViewModel {
    typealias Cell = CastCell
    let name: String
}

private final class FilmCell: CollectionViewCell, PresentingCell {
    private let title: Label = Label()
    private let year: Label = Label()

    override func makeContent() -> Widget {
        title.setStyleClass("title")
        year.setStyleClass("dim-label")
        let row: Box = Box(
            .horizontal, spacing: 8, [Image(iconName: "video-x-generic-symbolic"), title, year])
        row.setMargin(top: 6, bottom: 6)
        return row
    }

    func present(viewModel: Film) {
        (title.text, year.text) = (viewModel.title, "\(viewModel.year)")
    }
}

private final class CastCell: CollectionViewCell, PresentingCell {
    private let name: Label = Label()

    override func makeContent() -> Widget {
        name.setMargin(start: 24)
        return name
    }

    func present(viewModel: CastMember) { name.text = viewModel.name }
}

@MainActor
func makeFilmsPage() -> Widget {
    let films: [(Film, cast: [String])] = [
        (Film(title: "The General", year: 1926), ["Buster Keaton", "Marion Mack"]),
        (
            Film(title: "Metropolis", year: 1927),
            ["Brigitte Helm", "Gustav Fröhlich", "Alfred Abel"]
        ),
        (Film(title: "Casablanca", year: 1942), ["Humphrey Bogart", "Ingrid Bergman"]),
        (Film(title: "Tokyo Story", year: 1953), ["Chishū Ryū", "Setsuko Hara"]),
    ]
    let view: CollectionView = CollectionView(layout: .list())
    SimpleDataSource(collectionView: view).present(
        viewModels: films.flatMap {
            [AnyViewModel($0)] + $1.map { AnyViewModel(CastMember(name: $0)) }
        })
    return view
}
