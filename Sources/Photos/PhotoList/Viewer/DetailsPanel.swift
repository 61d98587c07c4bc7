import GtkWidgets
import PhotoCore
import PhotoMedia
import Platform

/// The facts about the viewer's picture. One that is not known is left out.
@MainActor
final class DetailsPanel {
    let widget: ScrolledWindow
    let mapButton = Button(tr("Show on Map"))
    var mapHandler: (Coordinates) -> Void = { _ in }

    private let rows: [PhotoFact: (box: Box, value: Label)]

    init() {
        var rows: [PhotoFact: (box: Box, value: Label)] = [:]
        for fact in PhotoFact.allCases {
            let (name, value): (Label, Label) = (Label(fact.title), Label())
            name.setStyleClass("dim-label")
            name.setStyleClass("caption")
            value.wraps = true
            value.isSelectable = true
            value.canFocus = false
            value.limitWidth(characters: 26)
            rows[fact] = (Box(.vertical, spacing: 2, [name, value]), value)
        }
        self.rows = rows
        mapButton.horizontalAlignment = .start
        mapButton.focusesOnClick = false
        mapButton.setMargin(top: 4)
        rows[.place]?.box.append(mapButton)
        let list = Box(.vertical, spacing: 14, PhotoFact.allCases.compactMap { rows[$0]?.box })
        list.setMargin(18)
        widget = ScrolledWindow(list)
        widget.setStyleClass("details")
        widget.accessibleName = tr("Details")
        widget.setMinimumSize(width: 250, height: 200)
    }

    var texts: [String] {
        PhotoFact.allCases.compactMap { rows[$0] }.filter(\.box.isVisible).map(\.value.text)
    }

    func show(_ photo: Photo, loaded: LoadedPicture?) {
        for (fact, row) in rows {
            let text: String? = fact.text(of: photo, loaded: loaded)
            if row.value.text != text ?? "" { row.value.text = text ?? "" }
            row.box.isVisible = text != nil
        }
        let spot: Coordinates? = loaded?.details.coordinates
        mapButton.isVisible = spot != nil
        mapButton.clickHandler = { [weak self] in if let spot { self?.mapHandler(spot) } }
    }
}
