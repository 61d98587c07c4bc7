import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform
import WindowKit

/// The page that shows two to four pictures side by side, zoomed and moved in step.
@MainActor
final class ComparePage {
    let widget = Box(.vertical, spacing: 2)
    var contextMenuHandler: (PictureCanvas) -> Void = { _ in }
    private(set) var panes: [ComparePane] = []
    private let rows: [Box] = [Box(.horizontal, spacing: 2), Box(.horizontal, spacing: 2)]
    private let browser: PhotoBrowser
    private unowned let window: AppWindow
    private let marks: MarkActions
    /// The view that the user last chose, which all the others follow.
    private var lead: PictureViewport?
    private var isFollowing: Bool = false

    init(browser: PhotoBrowser, window: AppWindow, marks: MarkActions) {
        (self.browser, self.window, self.marks) = (browser, window, marks)
        rows.forEach(widget.append)
        widget.setStyleClass("compare")
        widget.onKeyPress { [weak self] in self?.handleArrow($0) ?? false }
    }

    var activeCanvas: PictureCanvas? {
        browser.activePane.flatMap { panes.dropFirst($0).first?.picture.canvas }
    }

    func render() {
        guard let comparison: Comparison = browser.comparison else { return }
        let tiles: [Tile] = comparison.tiles
        if tiles.count != panes.count { arrange(count: tiles.count) }
        fitWindow()
        for (number, tile) in tiles.enumerated() {
            let isActive: Bool = number == browser.activePane
            // A drop mostly takes the active one, so that has the next ready.
            let wanted: [Tile?] = [tile, isActive ? comparison.next : nil]
            let photos: [Photo?] = wanted.map { $0.flatMap { browser.loader.photo($0.id) } }
            panes[number].show(photos[0] == nil ? [] : photos.compactMap { $0 }, isActive: isActive)
        }
    }

    func showThumbnails() { for pane in panes { pane.picture.refresh() } }

    func fitWindow() {
        for row in rows {
            row.setOrientation(window.isNarrow && panes.count < 4 ? .vertical : .horizontal)
        }
    }

    func close() {
        arrange(count: 0)
        lead = nil
    }

    private func arrange(count: Int) {
        for row in rows { row.removeAll() }
        while panes.count > count { panes.removeLast().close() }
        while panes.count < count { panes.append(makePane(panes.count)) }
        for (number, pane) in panes.enumerated() {
            rows[count == 4 ? number / 2 : 0].append(pane.widget)
        }
        rows[1].isVisible = count == 4
    }

    private func makePane(_ number: Int) -> ComparePane {
        let pane = ComparePane(browser: browser, marks: marks)
        let canvas: PictureCanvas = pane.picture.canvas
        pane.dropButton.clickHandler = { [weak browser] in browser?.drop(pane: number) }
        canvas.pressHandler = { [weak browser] in
            if browser?.activePane != number { browser?.activate(pane: number) }
        }
        canvas.contextMenuHandler = { [weak self, weak canvas] in
            if let canvas { self?.contextMenuHandler(canvas) }
        }
        canvas.moveHandler = { [weak self, weak canvas] isByUser in
            guard let self, let canvas, !isFollowing else { return }
            if isByUser { lead = canvas.viewport }
            follow()
        }
        return pane
    }

    private func follow() {
        guard let lead else { return }
        isFollowing = true
        for pane in panes where pane.picture.canvas.viewport != lead {
            pane.picture.canvas.viewport.follow(lead)
        }
        isFollowing = false
    }

    private func handleArrow(_ key: KeyPress) -> Bool {
        activeCanvas?.handleArrow(key) { [browser] in
            browser.activate(pane: (browser.activePane ?? 0) + $0)
        } ?? false
    }
}
