import CGtk
import GtkCollection
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized)
struct TreeWindowTests {
    @Test func rowsAreIndentedExpandedByMouseAndKeyAndDescribed() async throws {
        TestDisplay.start()
        let view = CollectionView(layout: .list())
        view.animatesUpdates = false
        let tree = TreeDataSource<Row, RowCell>(collectionView: view, roots: rows([1, 2])) {
            $0.id == 1 ? rows([11, 12]) : []
        }
        tree.canSelectHandler = { $0.id != 12 }
        let window = try await TestDisplay.show(view)
        defer { window.destroy() }
        func cell(_ row: Int) throws -> RowCell {
            try #require(view.cell(at: path(row)) as? RowCell)
        }
        func description(_ row: Int) throws -> String {
            let holder = gtk_widget_get_ancestor(
                try cell(row).label.pointer, gtk_list_box_row_get_type())
            let accessible = gtk_widget_get_accessible(holder)
            let states = atk_object_ref_state_set(accessible)
            let attributes = atk_object_get_attributes(accessible)
            defer {
                g_object_unref(states)
                atk_attribute_set_free(attributes)
            }
            let level = sequence(first: attributes!) { $0.pointee.next }
                .map { $0.pointee.data.load(as: AtkAttribute.self) }
                .first { String(cString: $0.name) == "level" }.map { String(cString: $0.value) }
            let held = [ATK_STATE_EXPANDABLE, ATK_STATE_EXPANDED, ATK_STATE_SELECTABLE]
                .filter { atk_state_set_contains_state(states, $0) != 0 }
                .map { String(cString: atk_state_type_get_name($0)) }
            let role = String(cString: atk_role_get_name(atk_object_get_role(accessible)))
            return ([role, level ?? "?"] + held).joined(separator: " ")
        }

        let arrows = view.descendants.filter { $0.hasStyleClass("expander") && $0.isOnScreen }
        #expect(arrows.count == 1)
        #expect(try description(0) == "tree item 1 expandable selectable")
        try await Input.click(arrows[0])
        try await wait { tree.numberOfItems(in: 0) == 4 }
        try await window.nextFrame()
        #expect(view.selectedIndexPaths == [])
        let starts = try (0..<4).map { try #require(cell($0).label.bounds(in: view)).x }
        #expect(starts.map { $0 - starts[0] } == [0, 16, 16, 0])
        #expect(
            try (0..<3).map(description) == [
                "tree item 1 expandable expanded selectable", "tree item 2 selectable",
                "tree item 2",
            ])

        try await Input.click(cell(1).label)
        try await Input.press("Left", "Left")
        try await wait { tree.numberOfItems(in: 0) == 2 }
        #expect(view.selectedIndexPaths == [path(0)])
    }
}
