import GtkCollection
import PhotoCore
import PhotoMedia
import Platform

/// One of some duplicates: the whole picture, its size and folder, and whether it is to go.
final class DuplicateCell: CollectionViewCell, ConfigurableCell {
    struct Value: Identifiable, Equatable {
        let photo: Photo
        let isDoomed: Bool

        var id: Photo.ID { photo.id }
    }

    static let tileSize: TileSize = .row(150)

    static var layout: CollectionLayout {
        var layout: CollectionLayout = .grid(
            itemWidth: 200, itemHeight: 164 + 3 * Label("Ag").naturalHeight)
        layout.insets = Insets(top: 2, leading: 12, bottom: 8, trailing: 12)
        return layout
    }

    var thumbnails: ThumbnailQueue?
    private let face = TileFace()
    private let fate = Label()
    private let marks = MarkPill()
    private let badge = TileBadge()
    private let lines: [Label] = [Label(), Label(), Label()]
    private var value: Value?

    override func makeContent() -> Widget {
        let frame = Overlay(face.area)
        fate.setStyleClass("fate")
        (fate.horizontalAlignment, fate.verticalAlignment) = (.start, .start)
        for part in [fate, marks, badge] { frame.add(part, passesInputThrough: true) }
        frame.expandsVertically = true
        for line in lines {
            line.shortening = .inMiddle
            line.setStyleClass("caption", line !== lines[0])
        }
        let content = Box(.vertical, [frame] + lines)
        content.setMargin(6)
        return content
    }

    func configure(_ value: Value, at indexPath: IndexPath) {
        self.value = value
        let photo: Photo = value.photo
        fate.text = value.isDoomed ? tr("Trash") : tr("Keep")
        fate.setStyleClass("doomed", value.isDoomed)
        marks.show(photo.marks)
        badge.show(photo.badge(isHighlighted: false), isVideo: photo.kind == .video)
        lines[0].text = photo.path.displayName.singleLine
        lines[1].text = PhotoFact.size.text(of: photo, loaded: nil) ?? ""
        lines[2].text = photo.path.parent.description.singleLine
        lines[2].tooltip = photo.path.description
        showThumbnail()
    }

    func showThumbnail() {
        guard let value else { return }
        face.content = TileFace.Content(
            value.photo, thumbnail: thumbnails?.thumbnail(of: value.photo), tileSize: Self.tileSize,
            isDimmed: value.isDoomed, isWhole: true)
    }
}

final class DuplicateHeader: CollectionViewCell, ConfigurableCell {
    private let title = Label()

    override func makeContent() -> Widget {
        title.setStyleClass("heading")
        title.setMargin(top: 12, bottom: 2, start: 18, end: 18)
        return title
    }

    func configure(_ text: String, at indexPath: IndexPath) { title.text = text }
}
