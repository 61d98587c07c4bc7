import GtkCollection
import PhotoCore
import PhotoMedia

/// A square tile and its caption.
final class PhotoCell: CollectionViewCell, ConfigurableCell {
    /// The room around a tile, where the selection shows.
    static let margin: Int = 4

    /// Gives the thumbnail that there is by now.
    var thumbnailSource: (Photo) -> Thumbnail? = { _ in nil }
    private(set) var photo: Photo?
    let tile: DrawingArea = DrawingArea()
    let caption: Label = PhotoCell.makeCaption()
    /// These two are made when first needed, as most tiles never have a problem.
    private(set) var notice: ProblemNotice?
    private(set) var mark: CutShortMark?
    private lazy var frame: Overlay = Overlay(tile)
    private var bitmap: Bitmap?
    private var layer: (layer: Painter.Layer, side: Int)?

    /// The size of a cell, which follows the size of the text.
    static func size(side: Int) -> CellSize {
        CellSize(width: side + 2 * margin, height: side + margin + makeCaption().naturalHeight)
    }

    override func makeContent() -> Widget {
        frame.setMargin(top: Self.margin, start: Self.margin, end: Self.margin)
        tile.expandsVertically = true
        tile.drawHandler = { [weak self] context, width, _ in
            guard let self else { return }
            draw(with: Painter(context, scale: tile.scaleFactor), side: width * tile.scaleFactor)
        }
        return Box(.vertical, [frame, caption])
    }

    func configure(_ photo: Photo, at indexPath: IndexPath) {
        if photo.path != self.photo?.path { caption.text = photo.caption }
        self.photo = photo
        showThumbnail()
    }

    func showThumbnail() {
        let thumbnail: Thumbnail? = photo.flatMap(thumbnailSource)
        if thumbnail?.bitmap !== bitmap {
            bitmap = thumbnail?.bitmap
            layer = nil
            tile.redraw()
        }
        if notice == nil, thumbnail?.problem != nil {
            let made: ProblemNotice = ProblemNotice(iconSize: 24)
            frame.add(made, passesInputThrough: true)
            made.fit(height: tile.allocatedHeight)
            tile.onResize { [weak made] _, height in made?.fit(height: height) }
            notice = made
        }
        notice?.problem = thumbnail?.problem
        if mark == nil, thumbnail?.isCutShort == true {
            let made = CutShortMark()
            frame.add(made, passesInputThrough: true)
            mark = made
        }
        mark?.isVisible = thumbnail?.isCutShort == true
    }

    private func draw(with painter: Painter, side: Int) {
        if layer?.side != side {
            // Until a zoom has its own thumbnails, the last ones are stretched.
            let full: PixelSize? = photo?.metadata?.size ?? bitmap?.size
            let shown: PixelSize? = full.map { ThumbnailMaker.size(of: $0, inTile: side) }
            let zoom: Double = Double(shown?.width ?? 1) / Double(bitmap?.size.width ?? 1)
            layer = (
                painter.makeTile(of: bitmap, zoom: zoom, side: side, scale: tile.scaleFactor), side
            )
        }
        if let layer { painter.paint(layer.layer) }
    }

    private static func makeCaption() -> Label {
        let label: Label = Label("Ag")
        label.setStyleClass("caption")
        label.textAlignment = .center
        label.shortening = .inMiddle
        label.setMargin(top: 2, bottom: 2, start: margin, end: margin)
        return label
    }
}
