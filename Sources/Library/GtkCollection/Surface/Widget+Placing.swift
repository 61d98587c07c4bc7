import CGtk
import CGtkCollection

extension Widget {
    /// Says where in the canvas a child of it or of a box goes; nil is out of sight.
    func setFrame(_ frame: Rect?) {
        let rect: Rect = frame ?? .outOfSight.resized(like: self)
        rowan_child_set_frame(pointer, GdkRectangle(rect))
    }

    func setSpare(_ isSpare: Bool) { rowan_child_set_spare(pointer, gboolean(isSpare)) }
}

extension Rect {
    static let outOfSight: Rect = Rect(x: -30_000, y: -30_000, width: 1, height: 1)

    @MainActor
    fileprivate func resized(like widget: Widget) -> Rect {
        Rect(x: x, y: y, width: widget.allocatedWidth, height: widget.allocatedHeight)
    }
}

extension GdkRectangle {
    init(_ rect: Rect) {
        self.init(
            x: Int32(clamping: rect.x), y: Int32(clamping: rect.y),
            width: Int32(clamping: rect.width), height: Int32(clamping: rect.height))
    }
}
