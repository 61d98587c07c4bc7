import PhotoMedia
import Platform

/// A row of the sidebar's trees. Its children are made only when they are asked for.
package enum SidebarRow: Identifiable, Equatable, Sendable {
    package enum ID: Hashable, Sendable {
        case timeline
        case year(Int)
        case month(WallTime)
        /// Library folders may overlap, so a folder can have a row under several.
        case folder(BytePath, root: BytePath)
        case drive(BytePath)
        case unmounted(Int)
        case collection(PhotoCollection)
    }

    case timeline([Outline.Year])
    case year(Outline.Year)
    case month(Outline.Month)
    /// `root` is the library folder that it lies in, or is.
    case folder(Outline.Folder, root: BytePath)
    case drive(PluggedDrive)
    case unmounted(UnmountedDrive)
    case picks(count: Int)
    /// A tag or an album.
    case keyword(Outline.Keyword)
    case search(SavedPhotoSearch)

    package var id: ID {
        switch self {
        case .timeline: .timeline
        case .year(let year): .year(year.number)
        case .month(let month): .month(month.time)
        case .folder(let folder, let root): .folder(folder.path, root: root)
        case .drive(let drive): .drive(drive.root)
        case .unmounted(let drive): .unmounted(drive.id)
        case .picks: .collection(.picks)
        case .keyword(let keyword): .collection(.tag(keyword.tag))
        case .search(let search): .collection(.search(search))
        }
    }

    package var title: String {
        switch self {
        case .timeline: PhotoPlace.timeline.title
        case .year(let year): String(year.number)
        case .month(let month): month.time.formatted("%OB")
        case .folder(let folder, _): folder.path.displayName
        case .drive(let drive): drive.name
        case .unmounted(let drive): drive.name
        case .picks, .keyword, .search: collection?.title ?? ""
        }
    }

    /// A folder counts its subfolders too. A drive is not read until it is opened.
    package var count: Int? {
        switch self {
        case .timeline(let years): years.reduce(0) { $0 + $1.count }
        case .year(let year): year.count
        case .month(let month): month.count
        case .folder(let folder, _): folder.total
        case .picks(let count): count
        case .keyword(let keyword): keyword.count
        case .drive, .unmounted, .search: nil
        }
    }

    package var collection: PhotoCollection? {
        if case .collection(let collection) = id { collection } else { nil }
    }

    package var isAway: Bool {
        if case .folder(let folder, _) = self { folder.isAway } else { false }
    }

    /// The library folder that can be removed here.
    package var libraryFolder: BytePath? {
        if case .folder(let folder, let root) = self, folder.path == root { root } else { nil }
    }

    package var children: [SidebarRow] {
        switch self {
        case .timeline(let years): years.map(SidebarRow.year)
        case .year(let year): year.months.map(SidebarRow.month)
        case .folder(let folder, let root): folder.children.map { .folder($0, root: root) }
        case .keyword(let keyword): keyword.children.map(SidebarRow.keyword)
        case .month, .drive, .unmounted, .picks, .search: []
        }
    }
}

/// The rows under one heading. None is empty.
package struct SidebarGroup: Identifiable, Equatable, Sendable {
    package enum Kind: CaseIterable, Sendable {
        case timeline, albums, folders, drives, searches, tags
    }

    package let id: Kind
    package let rows: [SidebarRow]

    /// The timeline and the picks need none.
    package var title: String? {
        switch id {
        case .timeline: nil
        case .folders: tr("Folders")
        case .drives: tr("Drives")
        case .albums: tr("Albums")
        case .searches: tr("Searches")
        case .tags: tr("Tags")
        }
    }

    static func groups(of outline: Outline, searches: [SavedPhotoSearch] = [], drives: [SidebarRow])
        -> [SidebarGroup]
    {
        let timeline: [SidebarRow] = outline.years.isEmpty ? [] : [.timeline(outline.years)]
        let albums: Outline.Keyword? = outline.keywords.first { $0.tag.isWithin(.albums) }
        return [
            SidebarGroup(
                id: .timeline,
                rows: timeline + (outline.picks > 0 ? [.picks(count: outline.picks)] : [])),
            SidebarGroup(id: .albums, rows: albums?.children.map(SidebarRow.keyword) ?? []),
            SidebarGroup(id: .folders, rows: outline.folders.map { .folder($0, root: $0.path) }),
            SidebarGroup(id: .drives, rows: drives),
            SidebarGroup(id: .searches, rows: searches.map(SidebarRow.search)),
            SidebarGroup(
                id: .tags,
                rows: outline.keywords.filter { $0.tag != albums?.tag }.map(SidebarRow.keyword)),
        ]
        .filter { !$0.rows.isEmpty }
    }
}
