/// The kinds of sample landscape.
enum Landscape {
    case peaks, lake, sails, forest, hills, balloons, city, lighthouse

    func draw(with scenery: Scenery) {
        let canvas: Canvas = scenery.canvas
        let light: Light = scenery.light
        let sun: Canvas.Point = scenery.sky(horizon: self == .balloons ? 240 : 195)
        switch self {
        case .peaks:
            scenery.ranges(5, from: 150, to: 275, height: 34, isPointed: true)
            scenery.birds(near: (400 - sun.x, 70))
        case .lake:
            scenery.ranges(3, from: 145, to: 188, height: 27, isPointed: true)
            scenery.water(from: 205, sun: sun)
            let x: Double = sun.x > 200 ? 85 : 315
            canvas.oval((x, 305), 125, 32, light.near)
            for step in -2...2 {
                scenery.pine(
                    (x + Double(step) * 24, 285), height: canvas.random(60...135), light.near)
            }
        case .sails:
            scenery.water(from: 190, sun: sun)
            scenery.boat((sun.x > 200 ? 290 : 110, 204), size: 26)
            scenery.boat((sun.x > 200 ? 145 : 255, 252), size: 100)
            scenery.birds(near: (sun.x, 55))
        case .forest:
            scenery.ranges(4, from: 172, to: 288, height: 16, isPointed: false) { line, depth in
                for x in stride(from: 0, to: 410, by: 9 + depth * 34) {
                    let height: Double = (22 + depth * 75) * canvas.random(0.6...1.2)
                    scenery.pine(
                        (x + canvas.random(-4...4), line(x) + 3), height: height, light.land(depth))
                }
            }
        case .hills:
            scenery.ranges(5, from: 165, to: 272, height: 22, isPointed: false) { line, depth in
                let grove: Double = canvas.random(60...290)
                for x in [grove, grove + 12 + depth * 24, grove + 22 + depth * 52] where depth > 0 {
                    let height: Double = (12 + depth * 52) * canvas.random(0.7...1.15)
                    scenery.tree((x, line(x)), height: height, light.land(min(1, depth + 0.25)))
                }
            }
        case .balloons:
            scenery.ranges(3, from: 232, to: 284, height: 16, isPointed: false)
            let side: Double = sun.x > 200 ? -1 : 1
            scenery.balloon((200 - side * 95, 175), radius: 13, 0x2A9D8F)
            scenery.balloon((200 - side * 40, 62), radius: 20, 0xF4A62A)
            scenery.balloon((200 + side * 55, 118), radius: 47, 0xE5484D)
        case .city:
            for depth in [0.1, 0.5, 0.95] { drawStreet(depth: depth, with: scenery) }
            scenery.water(from: 240, sun: sun)
        case .lighthouse:
            scenery.water(from: 200, sun: sun)
            drawLighthouse(x: sun.x > 200 ? 135 : 265, with: scenery)
            scenery.birds(near: (sun.x, 120))
        }
    }

    private func drawStreet(depth: Double, with scenery: Scenery) {
        let canvas: Canvas = scenery.canvas
        var x: Double = -5
        while x < 400 {
            let width: Double = 6 * canvas.random(3...6).rounded() + 3
            let roof: Double = canvas.random(105...175) + depth * 48
            canvas.box(x: x, y: roof, width: width, height: 245 - roof, scenery.light.land(depth))
            for y in stride(from: roof + 5, to: 235, by: 8) where depth > 0.2 {
                for left in stride(from: x + 3, to: x + width - 4, by: 6)
                where canvas.random(0...1) < 0.4 {
                    canvas.box(x: left, y: y, width: 3, height: 4, Colour(0xFFE39A).faded(depth))
                }
            }
            x += width + canvas.random(-2...5)
        }
    }

    private func drawLighthouse(x: Double, with scenery: Scenery) {
        let canvas: Canvas = scenery.canvas
        let light: Light = scenery.light
        for band in 0..<5 {
            let (y, half): (Double, Double) = (110 + Double(band) * 24, 10 + Double(band) * 1.6)
            let paint: Colour = band % 2 == 0 ? 0xFFF8EE : 0xDE4A43
            canvas.polygon(
                [
                    (x - half, y), (x + half, y), (x + half + 1.6, y + 24.3),
                    (x - half - 1.6, y + 24.3),
                ],
                paint.mixed(with: light.near, light.isNight ? 0.3 : 0.05))
        }
        canvas.glow((x, 98), radius: 55, Colour(0xFFE9A0).faded(0.9))
        canvas.box(x: x - 7, y: 90, width: 14, height: 17, 0xFFF3BF)
        canvas.box(x: x - 14, y: 106, width: 28, height: 5, light.near)
        canvas.polygon([(x - 12, 91), (x, 76), (x + 12, 91)], light.near)
        let rough: (Double) -> Double = canvas.skyline(y: 222, height: 7, isPointed: true)
        canvas.land(
            { min(300, rough($0) - rough(x) + 222 + ($0 - x) * ($0 - x) / 190) }, light.land(0.75),
            light.near)
    }
}
