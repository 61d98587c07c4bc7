import Platform

extension PhotoBrowser {
    /// The folders of the timeline and the sidebar. Opening another doesn't change them.
    package var libraryFolders: [BytePath] { library.folders }

    package var sidebar: [SidebarGroup] { library.groups }

    /// The sidebar's row for the place on show. The folder behind an opened file has none.
    package var currentRow: SidebarRow.ID? {
        history.current?.picture == nil ? place.flatMap(library.row(of:)) : nil
    }

    package func addToLibrary(_ folder: BytePath) {
        if !library.folders.contains(folder) { setLibraryFolders(library.folders + [folder]) }
    }

    /// Its files are left alone.
    package func removeFromLibrary(_ folder: BytePath) {
        setLibraryFolders(library.folders.filter { $0 != folder })
    }

    package func setDrives(_ drives: [PluggedDrive], unmounted: [UnmountedDrive] = []) {
        // By name, so that a row stays where it is when its drive is mounted.
        library.drives = (drives.map(SidebarRow.drive) + unmounted.map(SidebarRow.unmounted))
            .sorted { $0.title.lowercased() < $1.title.lowercased() }
        publish(.sidebar)
    }

    package func choose(_ row: SidebarRow) {
        switch row {
        case .timeline: go(to: .timeline)
        case .year, .month: goInTimeline(to: row.id.dates)
        case .folder(let folder, _): go(toFolder: folder.path)
        case .drive(let drive): go(to: .drive(drive))
        case .picks, .keyword, .search:
            if let collection = row.collection { go(to: .collection(collection)) }
        case .unmounted(let drive): return mount(drive)
        }
        library.chosenRow = row.id
        publish(.sidebar)
    }

    func setLibraryFolders(_ folders: [BytePath]) {
        preferences.libraryFolders = folders
        guard folders != library.folders else { return }
        library.folders = folders
        library.chosenRow = nil
        if library.isFollowed { link.library.setFolders(folders) }
        if place != nil, place?.folder == nil { move { _ in } } else { publish(.sidebar) }
    }

    func followLibrary() {
        guard !exchange(&library.isFollowed, with: true), !library.folders.isEmpty else { return }
        link.library.setFolders(library.folders)
    }

    /// Shows the drive once it is mounted, unless the user has gone elsewhere by then.
    private func mount(_ drive: UnmountedDrive) {
        openingNumber += 1
        mountHandler(drive) { [weak self, number = openingNumber] outcome in
            switch outcome {
            case .success(let mounted):
                if self?.openingNumber == number { self?.go(to: .drive(mounted)) }
            case .failure(let error):
                let reason = String(error.description.prefix { !$0.isNewline })
                self?.messageHandler(tr("Can’t open “%s”: %s", drive.name, reason))
            }
        }
    }

    private func goInTimeline(to dates: DateSpan?) {
        if place != .timeline || !query.options.filter.isEmpty { go(to: .timeline) }
        if let dates { go(to: dates) }
    }
}
