import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform

/// One of the compared pictures, with its name and marks.
@MainActor
final class ComparePane {
    let widget: Box
    let picture = PictureView()
    let dropButton = Button(iconName: "list-remove-symbolic", name: tr("Drop from the Comparison"))
    let name = Label()
    private let pill = MarkPill()
    private let bar: MarkBar

    init(browser: PhotoBrowser, marks: MarkActions) {
        bar = MarkBar(browser: browser, actions: marks)
        let stage = Overlay(picture.canvas.area)
        stage.setStyleClass("stage")
        for part in [picture.notice, picture.mark, pill] {
            stage.add(part, passesInputThrough: true)
        }
        (bar.widget.horizontalAlignment, bar.widget.verticalAlignment) = (.start, .end)
        bar.widget.setMargin(8)
        stage.add(bar.widget)
        name.shortening = .inMiddle
        name.limitWidth(characters: 1)
        name.expandsHorizontally = true
        dropButton.canFocus = false
        dropButton.setStyleClass("flat")
        let heading = Box(.horizontal, [name, dropButton])
        heading.setStyleClass("pane-heading")
        widget = Box(.vertical, [heading, stage])
        widget.setStyleClass("pane")
        picture.thumbnailSource = { [weak browser] in browser?.loader.thumbnail(of: $0) }
        stage.onResize { [weak self] _, _ in self?.fitBar() }
    }

    /// Shows the first, and makes the others ready.
    func show(_ photos: [Photo], isActive: Bool) {
        let marks: Marks = photos.first?.marks ?? Marks()
        picture.show(photos)
        name.text = photos.first?.caption ?? ""
        picture.canvas.area.accessibleName = name.text
        pill.show(marks)
        bar.show(marks)
        widget.setStyleClass("active", isActive)
        fitBar()
        if isActive, !widget.containsFocus { picture.canvas.area.focus() }
    }

    func close() {
        picture.show([])
        widget.destroy()
    }

    private func fitBar() {
        bar.widget.isVisible =
            widget.hasStyleClass("active") && widget.allocatedWidth >= MarkBar.leastRoom
    }
}
