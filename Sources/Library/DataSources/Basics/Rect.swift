/// A point in pixels from the viewport's top left corner.
package struct Point: Equatable, Sendable {
    package var x: Int
    package var y: Int

    package init(x: Int, y: Int) {
        self.x = x
        self.y = y
    }
}

/// A rectangle in pixels from the viewport's top left corner.
package struct Rect: Equatable, Sendable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int

    package init(x: Int, y: Int, width: Int, height: Int) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    init(from first: Point, to second: Point) {
        self.init(
            x: min(first.x, second.x), y: min(first.y, second.y),
            width: abs(first.x - second.x), height: abs(first.y - second.y))
    }

    package var maxX: Int { x + width }
    package var maxY: Int { y + height }

    package func contains(_ point: Point) -> Bool {
        point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
    }

    package func union(_ other: Rect) -> Rect {
        Rect(
            from: Point(x: min(x, other.x), y: min(y, other.y)),
            to: Point(x: max(maxX, other.maxX), y: max(maxY, other.maxY)))
    }

    package func moved(x right: Int, y down: Int) -> Rect {
        Rect(x: x + right, y: y + down, width: width, height: height)
    }
}
