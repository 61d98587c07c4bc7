import Platform

extension PhotoBrowser {
    /// Nil if there are tiles, or may soon be.
    package var emptiness: Emptiness? {
        guard let place else { return hasStarted ? .noPlace : nil }
        guard snapshot.count == 0, snapshot.progress != .scanning else { return nil }
        if snapshot.total > 0 { return .noResults }
        return snapshot.isAway ? .away(place) : .noPictures(place)
    }

    /// Whether the place is being read.
    package var isBusy: Bool { place != nil && late.newest.progress != .finished }

    package var title: String { viewedPhoto?.caption ?? place?.title ?? tr("Photos") }

    package var subtitle: String? {
        if let comparison {
            guard comparison.upcomingCount > 0 else { return tr("No more to compare") }
            return trn("%'d more to compare", "%'d more to compare", comparison.upcomingCount)
        }
        if let viewer { return tr("%'d of %'d", viewer.number, viewer.count) }
        guard place != nil else { return nil }
        if selection.isDeliberate {
            return tr("%'d of %'d selected", selection.count, snapshot.count)
        }
        let total: Int = late.newest.total
        switch late.newest.progress {
        case .scanning: return trn("Looking… %'d picture", "Looking… %'d pictures", total)
        case .readingDates(let done): return tr("Reading dates… %d%%", done * 100 / max(1, total))
        case .finished where !late.newest.options.filter.isEmpty:
            return trn("%2$'d of %1$'d picture", "%2$'d of %1$'d pictures", total, snapshot.count)
        case .finished where late.newest.isAway:
            return trn("%'d picture, away", "%'d pictures, away", total)
        case .finished: return trn("%'d picture", "%'d pictures", total)
        }
    }
}
