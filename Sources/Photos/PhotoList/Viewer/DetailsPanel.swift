import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform

/// The facts about the viewer's picture. One that is not known is left out.
@MainActor
final class DetailsPanel {
    let widget: ScrolledWindow
    private let rows: [(box: Box, value: Label)]

    init() {
        rows = [
            tr("Size"), tr("Taken"), tr("Modified"), tr("Camera"), tr("Lens"), tr("Exposure"),
            tr("Path"),
        ]
        .map { title in
            let (name, value): (Label, Label) = (Label(title), Label())
            name.setStyleClass("dim-label")
            name.setStyleClass("caption")
            value.wraps = true
            value.isSelectable = true
            value.canFocus = false
            value.limitWidth(characters: 26)
            return (Box(.vertical, spacing: 2, [name, value]), value)
        }
        let list: Box = Box(.vertical, spacing: 14, rows.map(\.box))
        list.setMargin(18)
        widget = ScrolledWindow(list)
        widget.setStyleClass("details")
        widget.accessibleName = tr("Details")
        widget.setMinimumSize(width: 250, height: 200)
    }

    var texts: [String] { rows.filter(\.box.isVisible).map(\.value.text) }

    func show(_ photo: Photo, loaded: LoadedPicture?) {
        // TRANSLATORS: a strftime pattern, as in “31 July 2018, 14:52”.
        let pattern: String = tr("%-e %B %Y, %H:%M")
        let metadata: PhotoMetadata? = loaded?.metadata ?? photo.metadata
        let size: [String?] = [
            metadata?.size.map { tr("%d × %d", $0.width, $0.height) }, photo.stamp.sizeText,
            loaded?.format.rawValue,
        ]
        let values: [String?] = [
            size.compactMap { $0 }.joined(separator: " · "), metadata?.taken?.formatted(pattern),
            WallTime(local: photo.stamp.modified).formatted(pattern), metadata?.camera,
            loaded?.lens, loaded?.exposure, photo.path.description,
        ]
        for (row, value) in zip(rows, values) {
            row.value.text = value ?? ""
            row.box.isVisible = value != nil
        }
    }
}
