import CLcms
import FoundationEssentials
import Glibc

/// What a file's pixel values mean, where that is not sRGB.
package enum ColourSpace: Hashable, Sendable, Codable {
    /// An ICC profile.
    case profile(Data)
    /// By the numbers of ITU-T H.273, which HEIF's `nclx` box and videos use.
    case coded(primaries: Int, transfer: Int)

    /// The chromaticities of red, green and blue: BT.709, BT.2020 and Display P3.
    private static let gamuts: [Int: [(x: Double, y: Double)]] = [
        1: [(0.640, 0.330), (0.300, 0.600), (0.150, 0.060)],
        9: [(0.708, 0.292), (0.170, 0.797), (0.131, 0.046)],
        12: [(0.680, 0.320), (0.265, 0.690), (0.150, 0.060)],
    ]
    private static let linear: Int = 8
    private static let perceptualQuantizer: Int = 16
    private static let hybridLogGamma: Int = 18

    package init?(profile: [UInt8]) {
        if profile.isEmpty { return nil }
        self = .profile(Data(profile))
    }

    /// Nil for what is shown as sRGB. That includes television's usual curve, as in browsers.
    package init?(primaries: Int, transfer: Int) {
        let gamut: Int = Self.gamuts[primaries] == nil ? 1 : primaries
        let curves: [Int] = [Self.linear, Self.perceptualQuantizer, Self.hybridLogGamma]
        guard gamut != 1 || curves.contains(transfer) else { return nil }
        self = .coded(primaries: gamut, transfer: transfer)
    }

    /// The caller closes it.
    func makeProfile() -> cmsHPROFILE? {
        switch self {
        case .profile(let bytes):
            return cmsOpenProfileFromMem(Array(bytes), UInt32(bytes.count))
        case .coded(let primaries, let transfer):
            guard let corners = Self.gamuts[primaries]?.map({ cmsCIExyY(x: $0.x, y: $0.y, Y: 1) })
            else { return nil }
            let levels: [UInt16] = (0...1020).map {
                UInt16(Self.light(of: Double($0) / 1020, transfer: transfer) * 65535)
            }
            let curve: OpaquePointer? = cmsBuildTabulatedToneCurve16(
                nil, UInt32(levels.count), levels)
            defer { cmsFreeToneCurve(curve) }
            return cmsCreateRGBProfile(
                [cmsCIExyY(x: 0.3127, y: 0.3290, Y: 1)],
                [cmsCIExyYTRIPLE(Red: corners[0], Green: corners[1], Blue: corners[2])],
                [curve, curve, curve])
        }
    }

    /// The light that a signal stands for. Both run from 0 to 1.
    private static func light(of signal: Double, transfer: Int) -> Double {
        switch transfer {
        case linear: return signal
        case perceptualQuantizer:
            let power: Double = pow(signal, 1 / 78.84375)
            let ratio: Double = max(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)
            // Reference white is 203 of its 10,000 cd/m².
            return compressed(pow(ratio, 1 / 0.1593017578125) * 10000 / 203)
        case hybridLogGamma:
            let scene: Double =
                signal <= 0.5
                ? signal * signal / 3 : (exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
            // Reference white is a signal of three quarters.
            return compressed(pow(scene / 0.265, 1.2))
        default:
            return signal <= 0.04045 ? signal / 12.92 : min(pow((signal + 0.055) / 1.055, 2.4), 1)
        }
    }

    /// Bends HDR's highlights, which go beyond reference white at 1, to fit under it.
    private static func compressed(_ light: Double) -> Double {
        let knee: Double = 0.8
        return light <= knee ? light : 1 - (1 - knee) * exp((knee - light) / (1 - knee))
    }
}
