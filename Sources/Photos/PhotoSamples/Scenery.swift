import Glibc

/// The things that sample landscapes are made of.
struct Scenery {
    let canvas: Canvas
    let light: Light

    /// Paints the sky down to `horizon`, and gives the place of the sun or moon.
    @discardableResult
    func sky(horizon: Double) -> Canvas.Point {
        canvas.box(y: 0, height: 300, light.horizon)
        canvas.box(y: 0, height: horizon, light.zenith, light.sky, light.horizon)
        for _ in 0..<(light.isNight ? 160 : 0) {
            let size: Double = canvas.random(0.25...0.85)
            let star: Canvas.Point = (canvas.random(0...400), canvas.random(0...horizon))
            canvas.oval(star, size, size, light.sun.faded(1 - star.y / horizon))
        }
        let sun: Canvas.Point = (canvas.random(110...290), horizon * canvas.random(0.33...0.55))
        let radius: Double = light.isNight ? 13 : canvas.random(16...25)
        canvas.glow(sun, radius: radius * 5, light.sun.faded(light.isNight ? 0.4 : 0.75))
        canvas.oval(sun, radius, radius, light.sun)
        for _ in 0..<(light.isNight ? 0 : 4) {
            cloud((canvas.random(0...400), horizon * canvas.random(0.12...0.6)))
        }
        return sun
    }

    func cloud(_ centre: Canvas.Point) {
        let width: Double = canvas.random(30...55)
        let phase: Double = canvas.random(0...3)
        let top: [Canvas.Point] = stride(from: -1.0, through: 1, by: 0.02).map {
            let puff: Double = 0.65 + 0.35 * abs(sin($0 * 6 + phase))
            return (centre.x + $0 * width, centre.y - max(0, 1 - $0 * $0) * puff * width * 0.3)
        }
        canvas.polygon(top, light.sun.faded(0.7), light.sun.faded(0.12))
    }

    /// Ranges one behind another, each fading into haze. `decorate` gets each one's line and depth.
    func ranges(
        _ count: Int, from top: Double, to bottom: Double, height: Double, isPointed: Bool,
        decorate: ((Double) -> Double, Double) -> Void = { _, _ in }
    ) {
        for index in 0..<count {
            let share: Double = Double(index) / Double(max(1, count - 1))
            let depth: Double = share * (bottom > 230 ? 1 : 0.45)
            let line: (Double) -> Double = canvas.skyline(
                y: top + (bottom - top) * share, height: height * (1 - share / 2),
                isPointed: isPointed)
            let colour: Colour = light.land(depth)
            canvas.land(line, colour, colour.mixed(with: light.horizon, 0.5 * (1 - depth)))
            decorate(line, depth)
        }
    }

    func water(from shore: Double, sun: Canvas.Point) {
        canvas.box(
            y: shore, height: 300 - shore, light.horizon.mixed(with: light.sky, 0.6),
            light.zenith.mixed(with: light.sky, 0.35), light.zenith.mixed(with: light.near, 0.6))
        for y in stride(from: shore + 3, to: 300, by: 4.5) {
            let spread: Double = 10 + (y - shore) * 0.3
            let shine: Colour = light.sun.faded(0.85 - (y - shore) / 170)
            canvas.oval(
                (sun.x + canvas.random(-6...6), y), spread * canvas.random(0.4...1.2), 0.9, shine)
            canvas.oval((canvas.random(0...400), y), spread * 0.7, 0.5, light.sun.faded(0.2))
        }
    }

    func pine(_ foot: Canvas.Point, height: Double, _ colour: Colour) {
        let side: [Canvas.Point] =
            (1...6).flatMap { tier -> [Canvas.Point] in
                let drop: Double = Double(tier) / 6
                return [(0.25 * drop, 0.88 * drop), (tier == 6 ? 0.02 : 0.13 * drop, 0.86 * drop)]
            } + [(0.02, 1.1)]
        let outline: [Canvas.Point] = [(0, 0)] + side + side.reversed().map { (-$0.x, $0.y) }
        canvas.polygon(
            outline.map { (foot.x + $0.x * height, foot.y + ($0.y - 1) * height) }, colour)
    }

    func tree(_ foot: Canvas.Point, height: Double, _ colour: Colour) {
        canvas.box(
            x: foot.x - height / 40, y: foot.y - height / 2, width: height / 20,
            height: height * 0.56, light.near)
        canvas.oval(
            (foot.x, foot.y - height * 0.6), height * 0.27, height * 0.42,
            colour.mixed(with: light.horizon, 0.25), colour.mixed(with: light.near, 0.6))
    }

    func boat(_ keel: Canvas.Point, size: Double) {
        func shape(_ points: [Canvas.Point]) -> [Canvas.Point] {
            points.map { (keel.x + $0.x * size, keel.y + $0.y * size) }
        }
        canvas.oval((keel.x, keel.y + 1), size * 0.5, size * 0.04, light.near.faded(0.35))
        canvas.polygon(shape([(-0.42, -0.11), (0.46, -0.13), (0.3, 0), (-0.34, 0)]), light.near)
        canvas.polygon(shape([(0, -1.1), (0, -0.17), (-0.42, -0.17)]), 0xFFFFFF, light.horizon)
        canvas.polygon(shape([(0.03, -0.95), (0.42, -0.18), (0.03, -0.17)]), 0xF4694F, 0xD8433C)
    }

    func balloon(_ centre: Canvas.Point, radius: Double, _ colour: Colour) {
        canvas.box(
            x: centre.x - radius * 0.13, y: centre.y + radius * 1.5, width: radius * 0.26,
            height: radius * 0.22, light.near)
        for (stripe, width) in [1, 0.68, 0.28].enumerated() {
            let dome: [Canvas.Point] = stride(from: -2.25, through: 2.251, by: 0.05).map {
                (sin($0), -cos($0))
            }
            let cloth: Colour = stripe == 1 ? 0xFFF6E4 : colour
            canvas.polygon(
                (dome + [(0.17, 1.38), (-0.17, 1.38)]).map {
                    (centre.x + $0.x * radius * width, centre.y + $0.y * radius)
                }, cloth, cloth.mixed(with: light.near, 0.25))
        }
    }

    func birds(near centre: Canvas.Point) {
        for _ in 0..<5 {
            let (x, y): Canvas.Point = (
                centre.x + canvas.random(-45...45), centre.y + canvas.random(-18...18)
            )
            let span: Double = canvas.random(3...6)
            canvas.polygon(
                [(x - span, y - span / 2), (x, y - 0.5), (x + span, y - span / 2), (x, y + 1)],
                light.near.faded(0.8))
        }
    }
}
