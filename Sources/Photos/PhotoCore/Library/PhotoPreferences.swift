import PhotoMedia
import Platform

/// What the Photos window remembers. Paths are stored as URIs, since they need not be UTF-8.
package struct PhotoPreferences {
    /// The side of a tile at each step of the zoom.
    package static let tileSides: [Int] = [
        80, 104, 128, ThumbnailMaker.standardSide, 200, 256, 320,
    ]

    private let settings: Settings

    package init(_ settings: Settings) { self.settings = settings }

    /// The folders opened, the last first.
    package var recentFolders: [BytePath] {
        settings[strings: "folders"].compactMap { BytePath(uri: $0) }
    }

    package func noteOpened(_ folder: BytePath) {
        if folder != recentFolders.first { position = nil }
        settings[strings: "folders"] = ([folder] + recentFolders.filter { $0 != folder }).prefix(8)
            .map(\.uri)
    }

    /// The first picture in view in the last folder, and its distance from the top of the view.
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

    package var showsDetails: Bool {
        get { settings[bool: "details"] ?? false }
        nonmutating set { settings[bool: "details"] = newValue }
    }
}
