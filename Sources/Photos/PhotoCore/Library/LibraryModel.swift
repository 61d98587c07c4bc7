import Platform

/// Joins the catalog, the check of the disk and the answers that are kept up to date. It has no
/// threads and no timers: `PhotoLibrary` drives it for a window, and `PhotoFolder` for a command.
final class LibraryModel {
    let catalog: Catalog
    private(set) var tree: FolderTree
    private(set) var check: DiskCheck
    private(set) var dates: DateQueue
    private(set) var arrangement: Arrangement?
    private(set) var outline: OutlineBuilder?
    /// Whether the user has stopped the scan and the reading of dates.
    private(set) var isStopped: Bool = false
    private let dayTexts = DayTexts()
    private var areVisitsNoted: Bool = false
    private var isPruned: Bool = false

    init(caches: PhotoCaches) {
        catalog = Catalog(folder: caches.catalogFolder)
        catalog.forgetLiftedObstacles()
        tree = FolderTree(catalog: catalog)
        check = DiskCheck(tree: tree)
        dates = DateQueue(tree: tree)
    }

    var progress: Snapshot.Progress {
        guard let arrangement, !isStopped else { return .finished }
        if !arrangement.isScanned, check.isScanning { return .scanning }
        guard arrangement.waiting > 0 else { return .finished }
        return .readingDates(done: max(0, arrangement.total - arrangement.waiting))
    }

    /// Once `isOvertaken`, the answer is left incomplete, and another query must follow.
    func show(_ query: PhotoQuery, unless isOvertaken: () -> Bool = { false }) {
        let old: Arrangement? = arrangement.take()
        let scope: Scope
        if let old, old.query.hasSamePictures(as: query) {
            scope = old.scope
        } else {
            scope = Scope(
                roots: query.folders.map(tree.open), isDeep: query.includesSubfolders,
                picture: query.picture)
            follow([scope, outline?.scope])
            if let picture: BytePath = query.picture { check.enterNow(picture) }
            check.check(scope)
            isStopped = false
        }
        _ = takeNews()
        arrangement = Arrangement(
            query, scope: scope, tree: tree, dayTexts: dayTexts, unless: isOvertaken)
        if scope !== old?.scope { dates.add(scope.nodes, first: true) }
    }

    func setFolders(_ folders: [BytePath]) {
        let scope = Scope(roots: folders.map(tree.open))
        let empty: Set<BytePath> = outline?.shownWhileEmpty ?? []
        outline = OutlineBuilder(scope: scope, tree: tree)
        outline?.shownWhileEmpty = empty
        follow([arrangement?.scope, scope])
        check.check(scope, isLast: true)
    }

    /// Checks what is shown again, and tries the dates that could not be read.
    func reload(withLibrary: Bool) {
        isStopped = false
        let scopes = [withLibrary ? outline?.scope : nil, arrangement?.scope].compactMap { $0 }
        for scope in scopes {
            for node in scope.nodes {
                node.isChecked = false
                if !exchange(&node.failed, with: []).isEmpty { tree.touch(node) }
            }
            check.check(scope)
        }
    }

    func checkUnwatched() {
        guard !isStopped else { return }
        for scope in check.scopes.reversed() { check.check(scope) }
    }

    /// The pictures on show whose names start so, whatever the case or accents.
    func ids(namedFrom prefix: String) -> IDSet {
        let start: [UInt8] = prefix.searchFolded
        var ids = IDSet()
        for listing in arrangement?.scope.nodes.compactMap(\.listing) ?? [] {
            listing.text.withUnsafeBytes { text in
                for entry in listing.entries
                where entry.searchedName(in: text).starts(
                    with: start, by: { $0.asciiLowercased == $1 })
                {
                    ids.insert(entry.id)
                }
            }
        }
        return ids
    }

    func ids(inLibraryMatching terms: [SearchTerm]) -> [Tile.ID] {
        guard let scope: Scope = outline?.scope else { return [] }
        let filter = PhotoFilter(
            terms, in: PhotoQuery(folders: scope.roots.map(\.path)), dayTexts: dayTexts)
        return scope.nodes.flatMap { node in
            let listing: Listing = tree.listing(of: node)
            return filter.matches(
                scope.positions(in: listing, of: node), in: listing, at: node.path
            ).map { listing.entries[Int($0)].id }
        }
    }

    func stop() {
        isStopped = true
        check.stop()
    }

    /// Brings the answers up to date with the tree.
    func takeNews() -> (isRearranged: Bool, changedFiles: Set<Tile.ID>) {
        tree.pairUp()
        let news: FolderTree.News = tree.news
        tree.news = FolderTree.News()
        outline?.note(news)
        let isRearranged: Bool = arrangement?.update(news) ?? false
        let wanting: [FolderNode] = news.days.keys.filter { $0.waiting > 0 && check.covers($0) }
            .sorted { $0.path > $1.path }
        dates.add(wanting.filter { arrangement?.scope.covers($0) == true }, first: true)
        dates.add(wanting, first: false)
        return (isRearranged, news.changedFiles)
    }

    /// If the catalog has lost its content, forgets all that came from it, and says so.
    func startOverIfLost() -> Bool {
        guard catalog.file.isLost else { return false }
        let (query, folders) = (arrangement.take()?.query, outline.take()?.scope.roots.map(\.path))
        let old: DiskCheck = check
        follow([])
        catalog.file.startAfresh(after: tree.loadedIDs.highest)
        catalog.unpacked = []
        tree = FolderTree(catalog: catalog)
        check = DiskCheck(tree: tree, after: old)
        dates = DateQueue(tree: tree)
        for completion in old.completions { check.follow([], completion: completion) }
        if let query { show(query) }
        if let folders { setFolders(folders) }
        return true
    }

    /// Notes the visit, packs some listings, and prunes a little. Says whether there is more to do.
    func tidySome() -> Bool {
        let ready = Array(
            catalog.unpacked.lazy.filter { [tree] path in
                tree.nodes[path].map { $0.record.isScanned && $0.waiting == 0 } ?? true
            }.prefix(16))
        if !ready.isEmpty {
            catalog.pack(ready)
            return true
        }
        guard !check.isBusy else { return false }
        if !areVisitsNoted {
            areVisitsNoted = true
            for scope in check.scopes {
                catalog.noteVisit(to: scope.roots.map(\.path), isDeep: scope.isDeep)
            }
            if let outline { catalog.setLibrary(outline.scope.roots.map(\.path)) }
        }
        if !isPruned, catalog.pruneSome() { return true }
        isPruned = true
        catalog.emptyLog()
        return false
    }

    /// Lets go of the folders that none of `scopes` takes in.
    private func follow(_ scopes: [Scope?]) {
        check.scopes = scopes.compactMap { $0 }
        areVisitsNoted = false
        for node in tree.nodes.values where node.listing != nil && !check.covers(node) {
            check.unwatch(node)
            tree.unload(node)
        }
    }
}
