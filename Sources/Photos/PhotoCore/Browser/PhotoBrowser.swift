import DataSources
import Platform

/// The one state of a Photos window. The window reports what the user does and what is in view,
/// and renders this when it is told of changes.
///
/// The rules are in its parts. Its extensions are the commands, which join them.
@MainActor package final class PhotoBrowser {
    package struct Changes: OptionSet, Sendable {
        package let rawValue: Int

        package init(rawValue: Int) { self.rawValue = rawValue }

        /// Another place is shown, and the search has ended.
        package static let place = Changes(rawValue: 1)
        package static let tiles = Changes(rawValue: 2)
        package static let selection = Changes(rawValue: 4)
        package static let details = Changes(rawValue: 8)
        package static let viewer = Changes(rawValue: 16)
        package static let sidebar = Changes(rawValue: 32)
        /// The options, the style or size of tiles, or how a slideshow runs.
        package static let options = Changes(rawValue: 64)
        /// How far the scan is, and what is on offer.
        package static let progress = Changes(rawValue: 128)
    }

    package typealias MountCompletion = (Result<PluggedDrive, SystemError>) -> Void

    /// It is never called from inside itself, so it may report back at once.
    package var changeHandler: (Changes, ScrollRequest?) -> Void = { _, _ in }
    /// Given what the user must be told.
    package var messageHandler: (String) -> Void = { _ in }
    /// Has the desktop mount a drive.
    package var mountHandler: (UnmountedDrive, @escaping MountCompletion) -> Void = { _, _ in }
    package let loader: TileLoader
    package let workshop: PhotoWorkshop
    package let preferences: PhotoPreferences
    package internal(set) var history = PlaceHistory()
    package internal(set) var grid = GridState()
    package internal(set) var late = LateResults()
    /// Nil while the grid is on show.
    package internal(set) var viewer: ViewerState? {
        didSet { if viewer == nil { comparison = nil } }
    }
    /// Set while the viewer shows several pictures.
    package internal(set) var comparison: Comparison?
    /// What was last asked for. The snapshot on show may still have the options before.
    package internal(set) var query: PhotoQuery
    /// False until it is known whether there is a place to start at.
    package internal(set) var hasStarted: Bool = false
    let link: LibraryLink
    var library = LibraryFolders()
    var arrival = Arrival.done
    var needs = ThumbnailNeeds()
    var typedName = TypedName()
    var dragged: FileTargets?
    var dragging = Cancellation()
    /// Goes up with each query, and with each place asked for. A late answer to an earlier one is
    /// dropped.
    var queryNumber: Int = 0
    var openingNumber: Int = 0
    private var pending: Changes = []
    private var isPublishing: Bool = false

    package init(link: LibraryLink, preferences: PhotoPreferences) {
        self.link = link
        self.preferences = preferences
        loader = TileLoader(link: link)
        workshop = PhotoWorkshop(link: link)
        library.searches = preferences.savedSearches
        query = PhotoQuery(options: preferences.options)
        library.folders = preferences.libraryFolders ?? []
        loader.detailsHandler = { [weak self] in self?.publish(.details) }
    }

    deinit {
        typedName.cancellation.cancel()
        dragging.cancel()
    }

    /// Call it once the handlers are set. It takes in what the link has heard already.
    package func start() {
        link.listen { [weak self] message in
            switch message {
            case .started(let start): self?.begin(start)
            case .library(let event): self?.receive(event)
            }
        }
    }

    /// Nil until there is one.
    package var place: PhotoPlace? { history.current?.place }
    package var snapshot: Snapshot { grid.snapshot }
    package var selection: PhotoSelection { grid.selection }

    func receive(_ event: PhotoLibrary.Event) {
        switch event {
        case .snapshot(let next): if place != nil, next.query == query { receive(next) }
        case .outline(let outline):
            library.outline = outline
            publish(.sidebar)
        case .moved(let moves): follow(moves)
        case .notice(.outOfWatches):
            messageHandler(
                tr(
                    "The system can’t watch any more folders. Some are now checked only when you return to this window."
                ))
        }
    }

    /// Tells the window, and asks for what it will need.
    func publish(_ changes: Changes) {
        pending.formUnion(changes)
        guard !isPublishing else { return }
        isPublishing = true
        while !pending.isEmpty || grid.request != nil {
            changeHandler(exchange(&pending, with: []), grid.request.take())
        }
        isPublishing = false
        grid.namePosition { [loader] in loader.photo($0)?.path }
        loader.want(
            needs.wish(
                for: grid, viewer: viewer, comparison: comparison, tileSize: preferences.tileSize))
    }
}
