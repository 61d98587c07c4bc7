import CGtk
import GtkCollection
import TestSupport
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct DrawingTests {
    init() { TestDisplay.start() }

    @Test(arguments: [false, true]) func aMillionItemsTakeAScreenOfCellsAndDrawTheLast(isGrid: Bool)
        async throws
    {
        let shown = try await Shown(
            rows(0..<1_000_000), layout: isGrid ? .grid(itemWidth: 180, itemHeight: 90) : .list())
        try await Input.press("End")
        try await shown.window.nextFrame()
        let last = try #require(shown.cell(path(999_999)))
        let box = gtk_widget_get_parent(shown.holder(path(999_999))!.pointer)!
        #expect(
            g_type_check_instance_is_a(
                box.cast(), isGrid ? gtk_flow_box_get_type() : gtk_list_box_get_type()) != 0)
        #expect(last.label.text == "Row 999999.0" && shown.allLabels.count < 20)
        #expect(Screenshot(of: last.label).colors.count > 8)
    }

    @Test func aStuckHeaderCoversItsFooter() async throws {
        final class Line: CollectionViewCell, ConfigurableCell {
            let label = Label()
            override func makeContent() -> Widget { label }
            func configure(_ text: String, at indexPath: IndexPath) { label.text = text }
        }
        let shown = try await Shown([])
        shown.view.animatesUpdates = false
        shown.view.layout.stickyHeaders = true
        shown.source.setHeader(Line.self)
        shown.source.setFooter(Line.self)
        shown.source.apply([
            CollectionSection(id: 0, header: "Section", items: rows(0..<40)),
            CollectionSection(id: 1, header: "Next", items: rows(40..<80)),
        ])
        try await shown.window.nextFrame()
        let header = try #require(shown.view.header(in: 0) as? Line).label
        // The footer is made now, and so after the header. It is set in to show where they overlap.
        shown.view.anchor = ScrollAnchor(indexPath: path(39), offset: -39)
        try await shown.window.nextFrame()
        let footer = try #require(shown.view.footer(in: 0) as? Line).label
        footer.setMargin(start: 100)
        try await settle()
        #expect(try #require(footer.bounds(in: header)).y < header.allocatedHeight / 2)
        let picture = Screenshot(of: header)
        #expect(
            Set((100..<200).flatMap { x in (3..<picture.height).map { picture[x, $0] } }).count == 1
        )
    }

    @Test(arguments: 0..<2) func everyWidgetShowsItsItemWhereItBelongs(seed: Int) async throws {
        var random = SeededGenerator(seed: seed)
        var model = [rows(0..<30), rows(30..<34), rows(34..<90)]
        let shown = try await Shown([])
        shown.view.selectionMode = .multiple
        shown.source.apply(titled(model))
        for step in 0..<50 {
            let (one, other) = (random.int(0..<3), random.int(0..<3))
            let index = random.int(0..<max(1, model[one].count))
            switch random.int(0..<8) {
            case 0: shown.view.scrollTo(path(index, one), position: .center)
            case 1:
                gtk_window_resize(
                    shown.window.cast(), gint(random.int(300..<700)), gint(random.int(200..<500)))
            case 2:
                shown.view.layout =
                    random.chance(0.5) ? .list() : .grid(itemWidth: 130, itemHeight: 50)
            case 3: shown.view.select([path(index, one), path(0, other)])
            case 4: model[one].shuffle(using: &random)
            case _ where model[one].isEmpty: model[one] = [Row(id: 100 + step)]
            case 5: model[one][index].version += 1
            case 6: model[one].remove(at: index)
            default: model[other].insert(model[one].remove(at: index), at: 0)
            }
            // Animations run in the first half, where only content is checked.
            shown.view.animatesUpdates = step < 25
            shown.source.apply(titled(model))
            try await shown.window.nextFrame()
            var last = (y: Int.min, x: 0)
            for indexPath in shown.view.visibleIndexPaths {
                let holder = try #require(shown.holder(indexPath))
                let isHighlighted =
                    gtk_widget_get_state_flags(holder.pointer).rawValue
                    & GTK_STATE_FLAG_SELECTED.rawValue != 0
                #expect(
                    shown.cell(indexPath)?.label.text
                        == model[indexPath.section][indexPath.item].text)
                #expect(
                    holder.isOnScreen
                        && isHighlighted == shown.view.selectedIndexPaths.contains(indexPath))
                let bounds = try #require(holder.bounds(in: shown.view))
                if step >= 25 {
                    #expect((bounds.y, bounds.x) > last && bounds.y < shown.view.allocatedHeight)
                }
                last = (bounds.y, bounds.x)
            }
            if step >= 25 {
                #expect(
                    shown.labels.count { $0.hasPrefix("Row") } == shown.view.visibleIndexPaths.count
                )
            }
        }
    }

    @Test func aScrolledViewLooksLikeOneThatOpenedThere() async throws {
        let anchor = ScrollAnchor(indexPath: path(40), offset: 7)
        var pictures: [Screenshot] = []
        try await Input.move(to: (0, 0))
        for steps in [[], Array(0..<45) + [44, 43, 42, 41]] {
            let shown = try await Shown(rows(0..<500))
            for step in steps {
                shown.view.anchor = ScrollAnchor(indexPath: path(step), offset: step % 9)
                try await shown.window.nextFrame()
            }
            shown.view.anchor = anchor
            try await settle(milliseconds: 400)
            let corner = shown.point(0, 0)
            pictures.append(
                Screenshot(of: Bounds(x: corner.x, y: corner.y, width: 500, height: 400)))
        }
        let isSame = pictures[0] == pictures[1]
        #expect(isSame)
    }

    @Test func rowsThatBecomeSelfSizingAreMeasuredWithTheirPadding() async throws {
        let shown = try await Shown(rows(0..<500))
        shown.view.layout = .list()
        let atOnce = shown.view.visibleIndexPaths
        try await shown.window.nextFrame()
        #expect(shown.view.visibleIndexPaths == atOnce)
    }

    @Test func thePlaceholderFillsAnEmptyView() async throws {
        let shown = try await Shown([])
        let placeholder = Label("Nothing here")
        shown.view.placeholder = placeholder
        try await shown.window.nextFrame()
        #expect(placeholder.isOnScreen && placeholder.allocatedHeight == 400)
        shown.source.apply(titled([rows([1]), [], rows([2])]))
        #expect(!placeholder.isOnScreen)
        shown.source.apply(titled([]))
        #expect(placeholder.isOnScreen && shown.labels == ["Nothing here"])
    }

    @Test(arguments: [true, false]) func updatesAnimateUnlessTheDesktopSaysNo(isEnabled: Bool)
        async throws
    {
        let shown = try await Shown(rows(0..<5))
        let settings = Object(taking: g_object_ref(gtk_settings_get_default()))
        var old = GValue()
        g_object_get_property(settings.objectPointer, "gtk-enable-animations", &old)
        defer { g_object_set_property(settings.objectPointer, "gtk-enable-animations", &old) }
        settings.set("gtk-enable-animations", to: .flag(isEnabled))
        shown.source.apply(rows(1..<5))
        #expect(shown.labels.contains("Row 0.0") == isEnabled)
        try await wait {
            shown.labels.count == 4 && shown.holder(path(0))?.bounds(in: shown.view)?.y == 0
        }
    }

    @Test func rightToLeftStartsAtTheRight() async throws {
        var layout = CollectionLayout.list(rowHeight: 100)
        layout.axis = .horizontal
        let shown = try await Shown(rows(0..<50), layout: layout)
        gtk_widget_set_direction(shown.view.pointer, GTK_TEXT_DIR_RTL)
        try await wait { shown.holder(path(0))?.bounds(in: shown.view)?.x == 500 }
        gtk_adjustment_set_value(gtk_scrolled_window_get_hadjustment(shown.view.cast()), 0)
        try await wait { shown.holder(path(49))?.bounds(in: shown.view)?.x == 0 }
    }
}
