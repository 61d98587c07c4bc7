extension CollectionEngine {
    package var offset: Int { scroll.offset }

    package func scroll(toOffset target: Int) {
        run { [self] in
            guard target.clamped(0, scroll.maxOffset) != scroll.offset else { return }
            scroll.scroll(to: target)
            refreshAfterScrolling(keepingAnchor: false)
            extendRubberBand()
        }
    }

    package func scroll(to place: Place, at alignment: ScrollPosition) {
        run { [self] in
            if scroll.geometry.contains(place) { reveal(place, at: alignment) }
        }
    }

    /// The item that holds the scroll position, or the first in view.
    package var anchor: ScrollAnchor? {
        let first: Position? = shown.lazy.compactMap { $0.place?.position }.first
        guard let position: Position = scroll.anchor.place?.position ?? first else { return nil }
        var distance: Int = scroll.geometry.line(of: .item(position)).start - scroll.offset
        if scroll.viewport.isEmpty {
            if case .place(_, let asked) = scroll.anchor { distance = asked } else { distance = 0 }
        }
        return ScrollAnchor(indexPath: position.indexPath, offset: distance)
    }

    /// Nil goes to the start.
    package func setAnchor(_ anchor: ScrollAnchor?) {
        run { [self] in
            if let anchor, !outline.contains(Position(anchor.indexPath)) { return }
            scroll.anchor =
                anchor.map { .place(.item(Position($0.indexPath)), distance: $0.offset) } ?? .start
            refreshAfterScrolling(keepingAnchor: true)
        }
    }

    /// What is drawn at `point`.
    package func place(at point: Point) -> Place? {
        shown.first { $0.frame?.contains(point) == true }?.place
    }

    func reveal(_ place: Place, at alignment: ScrollPosition) {
        let old: ScrollState.Anchor = scroll.anchor
        scroll.scroll(to: place, at: alignment)
        if scroll.anchor == old { present() } else { refreshAfterScrolling(keepingAnchor: true) }
    }
}
