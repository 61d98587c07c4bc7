/// The colours of a time of day or year.
struct Light {
    let zenith: Colour
    let sky: Colour
    let horizon: Colour
    let sun: Colour
    let far: Colour
    let near: Colour
    var isNight: Bool = false

    static let dawn: Light = Light(
        zenith: 0x6C7FD1, sky: 0xF2A6B8, horizon: 0xFFE2B8, sun: 0xFFF8E6, far: 0xC58FB8,
        near: 0x3B3672)
    static let noon: Light = Light(
        zenith: 0x1F7FDB, sky: 0x6FC0F2, horizon: 0xE2F6FB, sun: 0xFFFFFF, far: 0x7DB8DC,
        near: 0x0F4F80)
    static let spring: Light = Light(
        zenith: 0x3FA6E0, sky: 0x9EDCEB, horizon: 0xF8F9D7, sun: 0xFFFDE8, far: 0xA5D48C,
        near: 0x1E7046)
    static let gold: Light = Light(
        zenith: 0xEE9A4D, sky: 0xFBC966, horizon: 0xFFF0BE, sun: 0xFFFFF2, far: 0xEDA552,
        near: 0x8A3A1E)
    static let sunset: Light = Light(
        zenith: 0x4A2C7A, sky: 0xE8566C, horizon: 0xFFC16B, sun: 0xFFF0C2, far: 0xC4506E,
        near: 0x2A1440)
    static let mist: Light = Light(
        zenith: 0x5FB5B4, sky: 0xB0DFD2, horizon: 0xF6F3DE, sun: 0xFFFFF4, far: 0x8CC5B8,
        near: 0x0E4549)
    static let autumn: Light = Light(
        zenith: 0x4D9BB0, sky: 0xB8D6C8, horizon: 0xFCE7BC, sun: 0xFFFBEA, far: 0xF0B160,
        near: 0xA3301F)
    static let night: Light = Light(
        zenith: 0x0A1238, sky: 0x1D3A7C, horizon: 0x4F8FC0, sun: 0xF6F4E0, far: 0x33609E,
        near: 0x070E28,
        isNight: true)

    /// The colour of land at a depth from 0, the horizon, to 1.
    func land(_ depth: Double) -> Colour { far.mixed(with: near, depth) }
}
