import DataSources
import PhotoMedia

/// What, beside the grid's viewport, decides which details and thumbnails are wanted.
struct ThumbnailNeeds {
    /// So many pictures each way have their details ready for a held arrow key.
    private static let viewerReach: Int = 12

    /// Device pixels to one of the window's.
    var scale: Int = 1
    /// The picture that the viewer has decoded, or has failed to.
    var settled: Tile?
    /// How many thumbnails a filmstrip shows on each side of the viewer's picture.
    var stripReach: Int = 0

    func wish(
        for grid: GridState, viewer: ViewerState?, comparison: Comparison? = nil, tileSize: TileSize
    ) -> TileLoader.Wish {
        guard let viewer else {
            let visible: [Tile] = grid.viewport.visible.compactMap { grid.snapshot[$0] }
            guard !visible.isEmpty else { return TileLoader.Wish() }
            // Until the user scrolls, the dates that are being read will bring other pictures here.
            let isFirm: Bool = grid.isUserLooking || grid.snapshot.progress == .finished
            return TileLoader.Wish(
                visible: visible,
                ahead: isFirm ? grid.viewport.ahead.compactMap { grid.snapshot[$0] } : [],
                tileSize: tileSize.scaled(by: scale))
        }
        if let comparison {
            return TileLoader.Wish(
                visible: comparison.tiles, ahead: [comparison.next].compactMap { $0 },
                tileSize: tileSize.scaled(by: scale))
        }
        // The camera's thumbnail fills in while the picture is decoded.
        let own: [Tile] = settled == viewer.tile && !viewer.tile.isAway ? [] : [viewer.tile]
        let strip: [Tile] = stripReach > 0 ? viewer.strip(reach: stripReach).map(\.tile) : []
        return TileLoader.Wish(
            visible: own + strip,
            others: viewer.neighbours + viewer.strip(reach: Self.viewerReach).map(\.tile),
            tileSize: tileSize.scaled(by: scale))
    }
}
