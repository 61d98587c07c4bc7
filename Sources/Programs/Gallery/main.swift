import Glibc
import GtkCollection

/// Each page's name on the command line, its title, and how it is made.
let pages: [(name: String, title: String, make: @MainActor () -> Widget)] = [
    ("films", "View models", makeFilmsPage),
    ("ui", "A .ui cell", makeBuilderPage),
    ("sections", "Sections as values", makeSectionsPage),
    ("strip", "A horizontal strip", makeStripPage),
    ("closures", "Closures, composed", makeClosuresPage),
    ("million", "A million rows", makeMillionPage),
    ("reorder", "Drag and apply", makeReorderPage),
    ("wall", "Justified rows", makeWallPage),
    ("tree", "A tree", makeTreePage),
    ("board", "A board", makeBoardPage),
    ("shop", "Carousels", makeShopPage),
]

let asked: String = CommandLine.arguments.dropFirst().first ?? pages[0].name
guard let firstPage: Int = pages.firstIndex(where: { $0.name == asked }) else {
    let usage: String = "Usage: Gallery [\(pages.map(\.name).joined(separator: "|"))]\n"
    _ = write(STDERR_FILENO, usage, usage.utf8.count)
    exit(2)
}

Application(id: "dev.rowan.Gallery").run { app in
    var page: Widget = pages[firstPage].make()
    let sidebar: CollectionView = CollectionView(layout: .list(rowHeight: 40))
    let content: Box = Box(.horizontal, spacing: 1, [sidebar, page])
    sidebar.expandsHorizontally = false
    sidebar.setMinimumSize(width: 200)
    sidebar.dataSource = TableViewDataSource(models: pages.map(\.title), reuseIdentifier: "Page") {
        $1.title = $0
    }
    sidebar.select([IndexPath(item: firstPage, section: 0)])
    sidebar.selectionChangeHandler = { selected in
        guard let chosen: IndexPath = selected.first else { return }
        content.remove(page)
        page = pages[chosen.item].make()
        content.append(page)
    }
    let window: Window = Window(app, title: "Gallery", content: content)
    page.focus()
    window.present()
}
