// Style 4: stock cells filled by closures, and two data sources composed into one view.
import GtkCollection

private struct Place: Identifiable, Equatable {
    let id: String
    let icon: String
}

extension TableViewDataSource where Model == Place {
    fileprivate static func make(for places: [Place], note: String? = nil) -> TableViewDataSource {
        TableViewDataSource(models: places, reuseIdentifier: "Place") { place, cell in
            (cell.title, cell.subtitle, cell.iconName) = (place.id, note, place.icon)
        }
    }
}

@MainActor
func makeClosuresPage() -> Widget {
    let places: [Place] = ["Documents", "Music", "Pictures", "Videos"].map {
        Place(id: $0, icon: "folder-\($0.lowercased())-symbolic")
    }
    let all: TableViewDataSource<Place> = .make(for: places, note: "Click to add below")
    let recent: TableViewDataSource<Place> = .make(for: [])
    all.collectionItemSelectionHandler = { indexPath in
        let place: Place = places[indexPath.item]
        recent.models = [place] + recent.models.filter { $0 != place }
    }
    let view: CollectionView = CollectionView(layout: .list())
    view.layout.insets.bottom = 24
    view.dataSource = SectionedTableViewDataSource(dataSources: [all, recent])
    return view
}
