import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform
import WindowKit

/// The zoom, grouping, order and filter: their controls, and their keys in the preferences.
@MainActor
final class GridControls {
    let slider: Scale = Scale(
        range: 0...Double(PhotoPreferences.tileSides.count - 1), step: 1, name: tr("Zoom"))
    let searchBar: SearchBar = SearchBar(placeholder: tr("Name, folder, date or camera"))
    let searchButton: ToggleButton
    private let search: Action
    let zoomIn: Action = Action(tr("Larger Tiles"), shortcuts: ViewerActions.zoomInKeys)
    let zoomOut: Action = Action(tr("Smaller Tiles"), shortcuts: ViewerActions.zoomOutKeys)
    let resetZoom: Action = Action(tr("Normal Tiles"), shortcuts: ["<Control>0"])
    var zoomHandler: (_ side: Int) -> Void = { _ in }
    var optionsHandler: (GridOptions) -> Void = { _ in }
    private(set) lazy var menuButton: MenuButton = MenuButton(
        iconName: "view-sort-descending-symbolic", name: tr("View Options")
    ) { [weak self] in self?.menu ?? Menu() }
    private let preferences: PhotoPreferences
    /// What a touchpad has scrolled towards the next step.
    private var notches: Double = 0

    var options: GridOptions {
        didSet {
            guard options != oldValue else { return }
            preferences.options = options
            optionsHandler(options)
        }
    }

    init(preferences: PhotoPreferences) {
        self.preferences = preferences
        options = preferences.options
        searchButton = searchBar.makeButton()
        search = searchBar.makeAction()
        slider.setMinimumSize(width: 120)
        // The keys stay with the grid, and the zoom has keys of its own.
        slider.canFocus = false
        slider.value = Double(step)
        slider.changeHandler = { [weak self] in self?.step = Int($0.rounded()) }
        zoomIn.handler = { [weak self] in self?.step += 1 }
        zoomOut.handler = { [weak self] in self?.step -= 1 }
        resetZoom.handler = { [weak self] in self?.setSide(ThumbnailMaker.standardSide) }
        searchBar.changeHandler = { [weak self] in self?.options.filter = $0 }
    }

    var actions: [Action] { [search, zoomIn, zoomOut, resetZoom] }

    /// Zooms if Ctrl is held, and says whether it was.
    func zoom(with event: ScrollEvent) -> Bool {
        guard event.modifiers.contains(.control) else { return false }
        notches -= event.deltaY
        step += Int(notches)
        notches -= notches.rounded(.towardZero)
        return true
    }

    private var step: Int {
        get { PhotoPreferences.tileSides.firstIndex(of: preferences.tileSide) ?? 0 }
        set {
            setSide(
                PhotoPreferences.tileSides[
                    min(max(newValue, 0), PhotoPreferences.tileSides.count - 1)])
        }
    }

    private func setSide(_ side: Int) {
        let isNew: Bool = side != preferences.tileSide
        preferences.tileSide = side
        slider.value = Double(step)
        if isNew { zoomHandler(side) }
    }

    private var menu: Menu {
        Menu(
            choices(
                \.grouping,
                [
                    (.month, tr("Group by Month")), (.day, tr("Group by Day")),
                    (.folder, tr("Group by Folder")), (.none, tr("No Groups")),
                ]),
            choices(
                \.order,
                [
                    (.date, tr("Sort by Date")), (.name, tr("Sort by Name")),
                    (.size, tr("Sort by Size")),
                ])
                + [
                    Action(tr("Reverse Order"), kind: .toggle, isOn: options.isReversed) {
                        [weak self] in self?.options.isReversed.toggle()
                    }
                ],
            [zoomIn, zoomOut])
    }

    private func choices<Value: Equatable>(
        _ key: WritableKeyPath<GridOptions, Value>, _ titles: [(Value, String)]
    ) -> [Action] {
        titles.map { value, title in
            Action(title, kind: .choice, isOn: options[keyPath: key] == value) { [weak self] in
                self?.options[keyPath: key] = value
            }
        }
    }
}
