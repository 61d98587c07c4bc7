import CGtk

/// Tells a program of changes to a view's selection and scrolling.
@MainActor
final class ViewReports {
    var pathsHandler: (([IndexPath]) -> Void)?
    var rangesHandler: ((SelectedRanges) -> Void)?
    var scrollHandler: ((ScrollStatus) -> Void)? {
        didSet {
            reported = nil
            checkScrollingSoon()
        }
    }

    private weak var engine: CollectionEngine?
    private var reported: ScrollStatus?
    private var check: ScheduledWork?

    init(engine: CollectionEngine) {
        self.engine = engine
        engine.restHandler = { [weak self] in self?.checkScrollingSoon() }
        engine.selectionHandler = { [weak self, weak engine] ranges in
            self?.pathsHandler?(Array(ranges))
            // The first handler may have moved the items.
            if let engine { self?.rangesHandler?(engine.selectedRanges) }
        }
    }

    /// Later, since the view also scrolls while GTK lays it out, when no widget may change.
    private func checkScrollingSoon() {
        guard scrollHandler != nil, check?.isPending != true else { return }
        check = MainLoop.idle(priority: G_PRIORITY_DEFAULT) { [weak self] in
            guard let self, let status: ScrollStatus = engine?.scrollStatus else { return }
            check = nil
            if exchange(&reported, with: status) != status { scrollHandler?(status) }
        }
    }
}
