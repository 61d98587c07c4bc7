import CGtk
import GtkWidgets
import PhotoList
import Platform
import TaskList
import TestSupport
import Testing
import WindowKit
import WindowTestSupport

/// What the desktop asks of both windows, empty and with sample content.
@MainActor @Suite(.serialized) struct DesktopFitTests {
    func withWindow(_ kind: WindowKind, isDemo: Bool, _ check: (AppWindow) async throws -> Void)
        async throws
    {
        TestDisplay.start()
        let folder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let window = AppWindow(TestDisplay.application, kind: kind)
        let type: any WindowController.Type =
            kind == .photos ? PhotoListController.self : TaskListController.self
        let controller = type.prepare(Launch(folders: .inside(folder.path), isDemo: isDemo))(window)
        defer {
            controller.windowWillClose()
            window.destroy()
        }
        try await window.presentAndWait()
        if isDemo {
            try await wait(for: "the samples", seconds: 60) {
                window.descendants.count { $0.isOnScreen && $0.isInstance(of: cellType(of: kind)) }
                    > 5
            }
        }
        try await check(window)
    }

    func cellType(of kind: WindowKind) -> GType {
        kind == .photos ? gtk_flow_box_child_get_type() : gtk_list_box_row_get_type()
    }

    @Test(arguments: WindowKind.allCases, [false, true])
    func everyControlHasANameAndEveryIconATooltip(kind: WindowKind, isDemo: Bool) async throws {
        try await withWindow(kind, isDemo: isDemo) { window in
            // With the samples, the details are opened too: a task's, and a picture's in the viewer.
            var shown = window.descendants.filter(\.isOnScreen)
            if isDemo {
                try await Input.press("Down", "Return", "i")
                try await settle(milliseconds: 400)
                let more = window.descendants.filter { new in
                    new.isOnScreen && !shown.contains { $0 === new }
                }
                #expect(more.count { $0 is Button } > 3)
                shown += more
            }
            let types = [
                gtk_button_get_type(), gtk_entry_get_type(), gtk_scale_get_type(),
                gtk_combo_box_get_type(), gtk_text_view_get_type(),
            ]
            let controls = shown.filter { types.contains(where: $0.isInstance) }
            #expect(controls.count > 2)
            for control in controls {
                #expect(control.accessibleName != "", "\(control)")
                let hasText = control.descendants.contains { $0 is Label }
                if let button = control as? Button, button.title.isEmpty, !hasText {
                    #expect(button.tooltip != nil, "\(button.accessibleName)")
                }
            }
        }
    }

    @Test(
        arguments: WindowKind.allCases,
        [("gtk-theme-name", "HighContrastInverse"), ("gtk-font-name", "Serif 15")])
    func cellsFollowALiveChangeOfLook(kind: WindowKind, change: (setting: String, value: String))
        async throws
    {
        TestDisplay.start()
        let settings = Object(taking: g_object_ref(gtk_settings_get_default()))
        defer { gtk_settings_reset_property(settings.cast(), change.setting) }
        try await Input.move(to: (0, 0))
        func firstCell(in window: AppWindow) throws -> Screenshot {
            let cells = window.descendants.filter {
                $0.isOnScreen && $0.isInstance(of: cellType(of: kind))
            }
            let places = cells.filter { $0.allocatedWidth > 1 }.map {
                (cell: $0, at: Input.point(in: $0, x: 0, y: 0))
            }
            return Screenshot(
                of: try #require(places.min { ($0.at.y, $0.at.x) < ($1.at.y, $1.at.x) }).cell)
        }
        var changed: Screenshot?
        try await withWindow(kind, isDemo: true) { window in
            try await wait(for: "the thumbnail") {
                try kind == .tasks || firstCell(in: window).colors.count > 500
            }
            try await settle(milliseconds: 1000)
            let before = try firstCell(in: window)
            settings.set(change.setting, to: .text(change.value))
            try await settle(milliseconds: 1000)
            changed = try firstCell(in: window)
            #expect(changed?.colors != before.colors)
        }
        try await withWindow(kind, isDemo: true) { window in
            try await wait(for: "the cell as it was after the change") {
                try firstCell(in: window) == changed
            }
        }
    }

    @Test func aWindowHearsOfTheUsersReturn() async throws {
        try await withWindow(.tasks, isDemo: false) { window in
            var returns = 0
            window.onReturn { returns += 1 }
            try await Input.press("ctrl+question")
            try await wait { gtk_window_is_active(window.cast()) == 0 }
            try await settle()
            #expect(returns == 0)
            try await Input.press("Escape")
            try await wait(for: "the return") { returns == 1 }
        }
    }

    @Test(arguments: WindowKind.allCases, ["Adwaita", "HighContrast"])
    func allTextGrowsWithTheFont(kind: WindowKind, theme: String) async throws {
        try await withWindow(kind, isDemo: true) { window in
            try await Input.press("Down", "Return", "i")
            let settings = Object(taking: g_object_ref(gtk_settings_get_default()))
            let changes = ["gtk-theme-name": theme, "gtk-font-name": "Sans 20"]
            for (name, value) in changes { settings.set(name, to: .text(value)) }
            defer {
                for name in changes.keys { gtk_settings_reset_property(settings.cast(), name) }
            }
            try await settle(milliseconds: 1000)
            let texts = window.descendants.filter {
                $0.isOnScreen && ($0 is Label || $0 is Entry || $0 is TextView)
            }
            #expect(texts.count > 5)
            for text in texts {
                let font = pango_context_get_font_description(
                    gtk_widget_get_pango_context(text.pointer))
                let scale = pango_font_description_get_size_is_absolute(font) == 0 ? 1 : 0.75
                let points = Double(pango_font_description_get_size(font) / PANGO_SCALE) * scale
                #expect(points > 15, "\(text.accessibleName)")
            }
        }
    }

    @Test func largeTextTakesTheNarrowLayoutSooner() async throws {
        try await withWindow(.tasks, isDemo: true) { window in
            let settings = Object(taking: g_object_ref(gtk_settings_get_default()))
            settings.set("gtk-font-name", to: .text("Sans 17"))
            defer { gtk_settings_reset_property(settings.cast(), "gtk-font-name") }
            window.resize(width: 640, height: 600)
            try await wait { window.size.width == 640 }
            try await settle()
            #expect(!window.isNarrow)
            try await Input.press("F9")
            try await wait(for: "the narrow layout") { window.isNarrow }
            #expect(window.size.width == 640)
            window.resize(width: 1000, height: 600)
            try await wait(for: "the wide layout") { !window.isNarrow }
        }
    }

    @Test(arguments: [["F10", "Up", "Return"], ["ctrl+question"], ["ctrl+e"], ["ctrl+v"]])
    func aDialogIsNoWiderThanItsWindow(keys: [String]) async throws {
        try await withWindow(.tasks, isDemo: false) { window in
            window.resize(width: 360, height: 600)
            try await wait { window.size.width == 360 }
            Clipboard.copy(text: "Eggs\nMilk\n")
            for key in keys {
                try await Input.press(key)
                try await settle(milliseconds: 300)
            }
            try await wait(for: "the dialog") {
                Widget.wrapper(of: gtk_grab_get_current() ?? window.pointer) is Dialog
            }
            try await settle()
            #expect(gtk_widget_get_allocated_width(gtk_grab_get_current()) <= window.allocatedWidth)
        }
    }

    @Test(arguments: WindowKind.allCases, [(false, false), (true, false), (true, true)])
    func aWindowShrinksTo360Pixels(kind: WindowKind, setting: (isDemo: Bool, rightToLeft: Bool))
        async throws
    {
        TestDisplay.start()
        gtk_widget_set_default_direction(setting.rightToLeft ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR)
        defer { gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR) }
        try await withWindow(kind, isDemo: setting.isDemo) { window in
            // In one step, as tiling does; in Tasks with the details open.
            if kind == .tasks { try await Input.press("F9") }
            #expect(window.minimumWidth <= 360)
            window.resize(width: 360, height: 600)
            try await wait(for: "a width of 360") { window.isNarrow && window.size.width == 360 }
            try await settle()
            #expect(window.size.width == 360 && window.headerBar.contentWidth <= 360)
            window.resize(width: 900, height: 600)
            try await wait(for: "the wide layout") { !window.isNarrow }
        }
    }
}
