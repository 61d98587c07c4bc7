/// A colour as `0xRRGGBB`.
struct Colour: ExpressibleByIntegerLiteral {
    var rgb: SIMD3<Double>
    var alpha: Double = 1

    init(integerLiteral hex: Int) {
        rgb = SIMD3(Double(hex >> 16), Double(hex >> 8 & 255), Double(hex & 255)) / 255
    }

    func mixed(with other: Colour, _ share: Double) -> Colour {
        var result: Colour = self
        result.rgb += (other.rgb - rgb) * share
        return result
    }

    func faded(_ alpha: Double) -> Colour {
        var result: Colour = self
        result.alpha = alpha
        return result
    }
}
