// A cell whose widgets are described in GtkBuilder's XML. `.file(path)` reads a `.ui` file.
import GtkCollection

private struct Planet: CellViewModel {
    typealias Cell = PlanetCell
    let name: String
    let days: Int
}

private final class PlanetCell: BuilderCell, PresentingCell {
    override class var source: Source {
        .text(
            """
            <interface><object class="GtkBox" id="content"><property name="spacing">12</property>
              <child><object class="GtkLabel" id="name"><property name="visible">1</property>
                <property name="hexpand">1</property><property name="xalign">0</property>
                <attributes><attribute name="weight" value="bold"/></attributes></object></child>
              <child><object class="GtkLabel" id="year"><property name="visible">1</property>
                <style><class name="dim-label"/></style></object></child>
            </object></interface>
            """)
    }

    func present(viewModel: Planet) {
        setText(viewModel.name, of: "name")
        setText("\(viewModel.days) days around the Sun", of: "year")
    }
}

@MainActor
func makeBuilderPage() -> Widget {
    let years: KeyValuePairs<String, Int> = [
        "Mercury": 88, "Venus": 225, "Earth": 365, "Mars": 687, "Jupiter": 4333, "Saturn": 10759,
    ]
    let view: CollectionView = CollectionView(layout: .list(rowHeight: 44))
    SimpleDataSource(collectionView: view)
        .present(viewModels: years.map { AnyViewModel(Planet(name: $0, days: $1)) })
    return view
}
