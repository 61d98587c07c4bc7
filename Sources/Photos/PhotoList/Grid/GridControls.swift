import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// The zoom, grouping, order and search: their controls and their keys.
@MainActor
final class GridControls {
    let slider: Scale = Scale(
        range: 0...Double(PhotoPreferences.tileSides.count - 1), step: 1, name: tr("Zoom"))
    let searchBar: SearchBar = SearchBar(placeholder: tr("Name, tag, date or camera"))
    let searchButton: ToggleButton
    private let search: Action
    let zoomIn: Action = Action(tr("Larger Tiles"), shortcuts: ViewerActions.zoomInKeys)
    let zoomOut: Action = Action(tr("Smaller Tiles"), shortcuts: ViewerActions.zoomOutKeys)
    let resetZoom: Action = Action(tr("Normal Tiles"), shortcuts: ["<Control>0"])
    private(set) lazy var menuButton: MenuButton = MenuButton(
        iconName: "view-sort-descending-symbolic", name: tr("View Options")
    ) { [weak self] in self?.menu ?? Menu() }
    private let browser: PhotoBrowser
    /// What a touchpad has scrolled towards the next step.
    private var notches: Double = 0

    init(browser: PhotoBrowser) {
        self.browser = browser
        searchButton = searchBar.makeButton()
        search = searchBar.makeAction()
        slider.setMinimumSize(width: 120)
        // The keys stay with the grid, and the zoom has keys of its own.
        slider.canFocus = false
        render()
        slider.changeHandler = { [weak browser] in browser?.zoomStep = Int($0.rounded()) }
        zoomIn.handler = { [weak browser] in browser?.zoomStep += 1 }
        zoomOut.handler = { [weak browser] in browser?.zoomStep -= 1 }
        resetZoom.handler = { [weak browser] in browser?.resetZoom() }
        searchBar.changeHandler = { [weak browser] in browser?.options.filter = $0 }
    }

    /// The filter bar and some actions change the search too.
    func render() {
        slider.value = Double(browser.zoomStep)
        guard searchBar.entry.text != browser.options.filter else { return }
        if !searchBar.isOpen { searchBar.isOpen = true }
        searchBar.entry.text = browser.options.filter
    }

    var actions: [Action] { [search, zoomIn, zoomOut, resetZoom] }

    /// Zooms if Ctrl is held, and says whether it was.
    func zoom(with event: ScrollEvent) -> Bool {
        guard event.modifiers.contains(.control) else { return false }
        notches -= event.deltaY
        browser.zoomStep += Int(notches)
        notches -= notches.rounded(.towardZero)
        return true
    }

    private var subfolders: [Action] {
        guard case .folder(_, let isOn) = browser.place else { return [] }
        return [
            Action(tr("Show Subfolders"), kind: .toggle, isOn: isOn) { [weak browser] in
                browser?.setShowsSubfolders(!isOn)
            }
        ]
    }

    var styles: [Action] {
        let titles: [(TileStyle, String)] = [
            (.justified, tr("Whole Pictures")), (.squares, tr("Squares with Names")),
        ]
        return titles.map { style, title in
            Action(title, kind: .choice, isOn: browser.tileStyle == style) { [weak browser] in
                browser?.tileStyle = style
            }
        }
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
                    Action(tr("Reverse Order"), kind: .toggle, isOn: browser.options.isReversed) {
                        [weak self] in self?.browser.options.isReversed.toggle()
                    }
                ],
            styles, subfolders, [zoomIn, zoomOut])
    }

    private func choices<Value: Equatable>(
        _ key: WritableKeyPath<GridOptions, Value>, _ titles: [(Value, String)]
    ) -> [Action] {
        titles.map { value, title in
            Action(title, kind: .choice, isOn: browser.options[keyPath: key] == value) {
                [weak self] in
                self?.browser.options[keyPath: key] = value
            }
        }
    }
}
