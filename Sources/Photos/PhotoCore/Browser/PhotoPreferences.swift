import PhotoMedia
import Platform

/// How the grid shows pictures.
package enum TileStyle: String, Sendable {
    /// Whole, in rows that fill the width.
    case justified
    /// Cropped, each over its name.
    case squares
}

/// What the Photos window remembers. Paths are stored as URIs, since they need not be UTF-8.
package struct PhotoPreferences {
    /// The side of a square, or the height of a row, at each step of the zoom.
    package static let tileSides: [Int] = [
        80, 104, 128, ThumbnailMaker.standardSide, 200, 256, 320,
    ]

    private let settings: Settings
    private let defaultStyle: TileStyle

    package init(_ settings: Settings, isDemo: Bool = false) {
        self.settings = settings
        defaultStyle = isDemo ? .squares : .justified
    }

    /// The folders opened, the last first.
    package var recentFolders: [BytePath] {
        settings[strings: "folders"].compactMap { BytePath(uri: $0) }
    }

    /// Settings that name no kind of place give their last folder.
    var lastPlace: PhotoPlace? {
        let kind: String? = settings[string: "place"]
        if kind == "timeline" { return lastCollection.map(PhotoPlace.collection) ?? .timeline }
        guard let folder: BytePath = recentFolders.first else { return nil }
        if kind == "drive", let name: String = settings[string: "drive-name"] {
            return .drive(PluggedDrive(name: name, root: folder))
        }
        return .folder(folder, withSubfolders: kind != "folder-alone")
    }

    func noteOpened(_ place: PhotoPlace) {
        if place.folder != lastPlace?.folder { position = nil }
        switch place {
        case .timeline, .collection:
            settings[string: "place"] = "timeline"
            lastCollection = place.collection
        case .folder(_, let all): settings[string: "place"] = all ? "folder" : "folder-alone"
        case .drive(let drive):
            settings[string: "place"] = "drive"
            settings[string: "drive-name"] = drive.name
        }
        guard let folder: BytePath = place.folder else { return }
        settings[strings: "folders"] = ([folder] + recentFolders.filter { $0 != folder }).prefix(8)
            .map(\.uri)
    }

    /// The part of the timeline that was shown last, if it was only a part.
    private var lastCollection: PhotoCollection? {
        get {
            let name: String = settings[string: "collection-name"] ?? ""
            return switch settings[string: "collection"] {
            case "picks": .picks
            case "tag": Tag(name).map(PhotoCollection.tag)
            case "search": savedSearches.first { $0.name == name }.map(PhotoCollection.search)
            default: nil
            }
        }
        nonmutating set {
            (settings[string: "collection"], settings[string: "collection-name"]) =
                switch newValue {
                case .picks: ("picks", nil)
                case .tag(let tag): ("tag", tag.description)
                case .search(let search): ("search", search.name)
                case nil: (nil, nil)
                }
        }
    }

    package internal(set) var savedSearches: [SavedPhotoSearch] {
        get {
            zip(settings[strings: "search-names"], settings[strings: "search-texts"]).map(
                SavedPhotoSearch.init
            ).uniqued(by: \.name)
        }
        nonmutating set {
            (settings[strings: "search-names"], settings[strings: "search-texts"]) = (
                newValue.map(\.name), newValue.map(\.text)
            )
        }
    }

    package var advancesAfterMarking: Bool {
        get { settings[bool: "advance"] ?? false }
        nonmutating set { settings[bool: "advance"] = newValue }
    }

    package var usesShortSidecarNames: Bool {
        get { settings[bool: "short-sidecar-names"] ?? false }
        nonmutating set { settings[bool: "short-sidecar-names"] = newValue }
    }

    /// Whether to keep the location is never remembered.
    package var export: ExportOptions {
        get {
            var options = ExportOptions()
            if let side: Int = settings[int: "export-size"], ExportOptions.sides.contains(side) {
                options.longestSide = side
            }
            if let quality: Int = settings[int: "export-quality"],
                ExportOptions.qualities.contains(quality)
            {
                options.quality = quality
            }
            return options
        }
        nonmutating set {
            (settings[int: "export-size"], settings[int: "export-quality"]) = (
                newValue.longestSide, newValue.quality
            )
        }
    }

    /// The folder that was last chosen for a kind of job, such as `export`.
    package subscript(destination purpose: String) -> BytePath? {
        get { settings[string: purpose + "-folder"].flatMap { BytePath(uri: $0) } }
        nonmutating set { settings[string: purpose + "-folder"] = newValue?.uri }
    }

    /// Nil until they have been chosen once; after that there may be none.
    var libraryFolders: [BytePath]? {
        get {
            guard settings[bool: "has-library"] == true else { return nil }
            return settings[strings: "library"].compactMap { BytePath(uri: $0) }
        }
        nonmutating set {
            settings[bool: "has-library"] = newValue != nil
            settings[strings: "library"] = newValue?.map(\.uri) ?? []
        }
    }

    var showsSubfolders: Bool {
        get { settings[bool: "subfolders"] ?? true }
        nonmutating set { settings[bool: "subfolders"] = newValue }
    }

    var tileStyle: TileStyle {
        get { settings[string: "tile-style"].flatMap(TileStyle.init) ?? defaultStyle }
        nonmutating set { settings[string: "tile-style"] = newValue.rawValue }
    }

    var slideshow: SlideshowOptions {
        get {
            let usual = SlideshowOptions()
            let pause: Int = settings[int: "slide-milliseconds"] ?? usual.milliseconds
            return SlideshowOptions(
                milliseconds: min(max(pause, 100), 3_600_000),
                shuffles: settings[bool: "shuffle"] ?? usual.shuffles,
                repeats: settings[bool: "repeat"] ?? usual.repeats)
        }
        nonmutating set {
            settings[int: "slide-milliseconds"] = newValue.milliseconds
            settings[bool: "shuffle"] = newValue.shuffles
            settings[bool: "repeat"] = newValue.repeats
        }
    }

    /// The first picture in view in the last place, and its distance from the top of the view.
    package var position: (path: BytePath, offset: Int)? {
        get {
            settings[string: "position"].flatMap { BytePath(uri: $0) }.map {
                ($0, min(max(settings[int: "position-offset"] ?? 0, -1000), 1000))
            }
        }
        nonmutating set {
            settings[string: "position"] = newValue?.path.uri
            settings[int: "position-offset"] = newValue?.offset
        }
    }

    package var tileSide: Int {
        get {
            Self.tileSides.first { $0 == settings[int: "tile-size"] } ?? ThumbnailMaker.standardSide
        }
        nonmutating set { settings[int: "tile-size"] = newValue }
    }

    package var tileSize: TileSize { tileStyle == .squares ? .square(tileSide) : .row(tileSide) }

    /// The filter is not kept.
    package var options: GridOptions {
        get {
            GridOptions(
                grouping: settings[string: "grouping"].flatMap(GridOptions.Grouping.init) ?? .month,
                order: settings[string: "order"].flatMap(GridOptions.Order.init) ?? .date,
                isReversed: settings[bool: "reversed"] ?? false)
        }
        nonmutating set {
            settings[string: "grouping"] = newValue.grouping.rawValue
            settings[string: "order"] = newValue.order.rawValue
            settings[bool: "reversed"] = newValue.isReversed
        }
    }

    package var showsFilmstrip: Bool {
        get { settings[bool: "filmstrip"] ?? true }
        nonmutating set { settings[bool: "filmstrip"] = newValue }
    }

    package var showsDetails: Bool {
        get { settings[bool: "details"] ?? false }
        nonmutating set { settings[bool: "details"] = newValue }
    }

    var isMuted: Bool {
        get { settings[bool: "muted"] ?? false }
        nonmutating set { settings[bool: "muted"] = newValue }
    }
}
