/// A width and a height in pixels.
public struct CellSize: Equatable, Sendable {
    /// The width.
    public var width: Int
    /// The height.
    public var height: Int

    /// Makes a size.
    public init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }
}

/// Free space around something, in pixels. Leading is left, unless text runs right to left.
public struct Insets: Equatable, Sendable {
    /// The space above.
    public var top: Int
    /// The space on the side where text starts.
    public var leading: Int
    /// The space below.
    public var bottom: Int
    /// The space on the side where text ends.
    public var trailing: Int

    /// Makes insets side by side.
    public init(top: Int = 0, leading: Int = 0, bottom: Int = 0, trailing: Int = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    /// Makes the same inset on every side.
    public init(all: Int) { self.init(top: all, leading: all, bottom: all, trailing: all) }

    var horizontal: Int { leading + trailing }
}

/// How a view, or one section of it, arranges its cells.
public struct CollectionLayout: Equatable, Sendable {
    /// A direction of scrolling.
    public enum Axis: Sendable {
        /// Lines follow each other downwards.
        case vertical
        /// Lines are columns, which follow each other as text does.
        case horizontal
    }

    enum Kind: Equatable {
        case list(rowExtent: Int?)
        case grid(CellSize)
        case columns(Int)
        case packed(Packing)
        case carousel(CellSize)
    }

    var kind: Kind
    /// The space between two tiles of one line. A grid shares out what is left over evenly.
    public var itemSpacing: Int = 0
    /// The space between two lines.
    public var lineSpacing: Int = 0
    /// The space around each section's items.
    public var insets: Insets = Insets()
    /// The space around all the content, headers and footers included.
    public var contentInsets: Insets = Insets()
    /// The direction of scrolling.
    public var axis: Axis = .vertical
    /// Whether a header stays at the edge while its section is in view.
    public var stickyHeaders: Bool = false

    /// One item a line.
    ///
    /// - Parameter rowHeight: Every row's height, or its width when scrolling horizontally. With
    ///   nil, each cell states its size or is sized from its content, as it comes into view.
    public static func list(rowHeight: Int? = nil) -> CollectionLayout {
        CollectionLayout(kind: .list(rowExtent: rowHeight))
    }

    /// As many tiles a line as fit, with 6 pixels between and around them.
    public static func grid(itemWidth: Int, itemHeight: Int) -> CollectionLayout {
        tiles(.grid(CellSize(width: itemWidth, height: itemHeight)))
    }

    /// That many equally wide tiles a line, at any width, with 6 pixels between and around them.
    /// A line is as high as its highest cell, by the size that it states or else by its content.
    public static func columns(_ count: Int) -> CollectionLayout { tiles(.columns(count)) }

    /// Tiles of the sizes that they state, in lines that wrap, with 6 pixels between and around
    /// them. A line is as high as its highest tile.
    ///
    /// - Complexity: Every item of a section is asked for its size when the section or the width
    ///   changes. One that states none is reported, and is a square of 100 pixels.
    public static func flow() -> CollectionLayout { tiles(.packed(.flow)) }

    /// Tiles of the shapes that their stated sizes have, with 6 pixels between and around them.
    /// Each line is scaled to fill the width exactly, at a height near `rowHeight`; the last is not
    /// stretched. No tile is more than 6 times as wide as it is high, or 3 times as high as it is
    /// wide, and one that states no size is a square.
    ///
    /// - Complexity: Every item of a section is asked for its size when the section changes.
    public static func justified(rowHeight: Int) -> CollectionLayout {
        tiles(.packed(.justified(rowExtent: rowHeight.clamped(1, Int(Int32.max)))))
    }

    /// One line of equal tiles that scrolls sideways, with 6 pixels between and around them. Each
    /// section is a carousel of its own, and keeps its position while it is out of view and through
    /// updates.
    public static func carousel(itemWidth: Int, itemHeight: Int) -> CollectionLayout {
        tiles(.carousel(CellSize(width: itemWidth, height: itemHeight)))
    }

    private static func tiles(_ kind: Kind) -> CollectionLayout {
        CollectionLayout(kind: kind, itemSpacing: 6, lineSpacing: 6, insets: Insets(all: 6))
    }
}
