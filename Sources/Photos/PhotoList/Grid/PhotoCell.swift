import GtkCollection
import PhotoCore
import PhotoMedia
import Platform

/// A tile: the whole picture in a justified row, or a square over its caption.
final class PhotoCell: CollectionViewCell, ConfigurableCell {
    /// The room around a square, where the selection shows.
    static let margin: Int = 4

    /// Has the style, and the details and the thumbnail that there are by now.
    weak var browser: PhotoBrowser?
    var tickHandler: (IndexPath) -> Void = { _ in }
    /// Nil until the details have come.
    private(set) var photo: Photo?
    private var item: Tile?
    let caption: Label = PhotoCell.makeCaption("")
    /// These are made when first needed, as most tiles never have a problem or meet the pointer.
    private(set) var notice: ProblemNotice?
    private(set) var mark: PictureMark?
    private(set) var badge: TileBadge?
    private(set) var marks: MarkPill?
    private(set) var tick: Button?
    private var awaitsMarks: Bool = false
    private var highlight: Box?
    private let face = TileFace()
    private lazy var frame: Overlay = Overlay(tile)

    var tile: DrawingArea { face.area }

    /// The size of a square's cell, which follows the size of the text.
    static func size(side: Int) -> CellSize {
        CellSize(width: side + 2 * margin, height: side + margin + makeCaption("Ag").naturalHeight)
    }

    /// Only justified rows ask, and only the shape counts.
    static func size(for item: Tile, width: Int) -> CellSize? {
        CellSize(width: Int(item.aspect * 1024), height: 1024)
    }

    override func makeContent() -> Widget {
        tile.expandsVertically = true
        let content = Box(.vertical, [frame, caption])
        content.onHighlight { [weak self] in self?.setHighlighted($0) }
        return content
    }

    func configure(_ item: Tile, at indexPath: IndexPath) {
        self.item = item
        refresh()
    }

    func refresh() {
        guard let browser else { return }
        let known: Photo? = item.flatMap { browser.loader.photo($0.id) }
        if known?.path != photo?.path { caption.text = known?.caption ?? "" }
        photo = known
        let thumbnail: Thumbnail? = photo.flatMap { browser.loader.thumbnail(of: $0) }
        face.content = TileFace.Content(
            photo, thumbnail: thumbnail, tileSize: browser.preferences.tileSize,
            isDimmed: photo?.marks.flag == .reject && !browser.searchesForRejected)
        show(thumbnail?.problem)
        showMark(
            isCutShort: thumbnail?.isCutShort == true,
            isAway: item?.isAway == true && thumbnail?.problem == nil)
        showBadge()
        showMarks()
        setCaptioned(browser.tileStyle == .squares)
    }

    private func setCaptioned(_ isCaptioned: Bool) {
        let margin: Int = isCaptioned ? Self.margin : 0
        frame.setMargin(top: margin, start: margin, end: margin)
        caption.isVisible = isCaptioned
        // A screen reader still needs the name that is not shown.
        let remark: String? =
            notice?.problem?.description ?? (mark?.isVisible == true ? mark?.label.text : nil)
        accessibleName =
            isCaptioned
            ? nil
            : [
                caption.text, photo?.badge(isHighlighted: false), photo?.marks.summary.unlessBlank,
                remark,
            ].compactMap { $0 }.joined(
                separator: ", ")
    }

    private func show(_ problem: PictureProblem?) {
        if notice == nil, problem != nil {
            let made = ProblemNotice(iconSize: 24)
            frame.add(made, passesInputThrough: true)
            made.fit(height: tile.allocatedHeight)
            tile.onResize { [weak made] _, height in made?.fit(height: height) }
            notice = made
        }
        notice?.problem = problem
    }

    private func showMark(isCutShort: Bool, isAway: Bool) {
        if mark == nil, isCutShort || isAway {
            let made = PictureMark()
            // The tick has the top.
            made.verticalAlignment = .end
            frame.add(made, passesInputThrough: true)
            mark = made
        }
        mark?.show(isCutShort: isCutShort, isAway: isAway)
    }

    private func showBadge() {
        // A small tile has room for its problem alone.
        let text: String? =
            notice?.problem == nil ? photo?.badge(isHighlighted: highlight?.isVisible == true) : nil
        if badge == nil, text != nil {
            let made = TileBadge()
            frame.add(made, passesInputThrough: true)
            badge = made
        }
        badge?.show(text, isVideo: photo?.kind == .video)
    }

    private func showMarks() {
        if marks == nil, !awaitsMarks, photo?.marks.summary.isEmpty == false {
            awaitsMarks = true
            MarkPill.takeTurn { [weak self] in
                guard let self, !frame.isDestroyed else { return }
                let made = MarkPill()
                frame.add(made, passesInputThrough: true)
                marks = made
                showMarks()
            }
        }
        marks?.show(photo?.marks ?? Marks())
    }

    private func setHighlighted(_ isHighlighted: Bool) {
        if highlight == nil, isHighlighted {
            let button: Button = Tick.make(name: tr("Select")) { [weak self] in
                if let self, let indexPath { tickHandler(indexPath) }
            }
            button.verticalAlignment = .start
            let made = Box(.horizontal, [button])
            made.setStyleClass("highlight")
            frame.add(made, passesInputThrough: true)
            (tick, highlight) = (button, made)
        }
        highlight?.isVisible = isHighlighted
        showBadge()
    }

    private static func makeCaption(_ text: String) -> Label {
        let label = Label(text)
        label.setStyleClass("caption")
        label.textAlignment = .center
        label.shortening = .inMiddle
        label.setMargin(top: 2, bottom: 2, start: margin, end: margin)
        return label
    }
}
