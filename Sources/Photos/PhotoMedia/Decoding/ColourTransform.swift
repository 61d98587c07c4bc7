import CLcms
import Synchronization

/// Converts pixels from another colour space to sRGB, with lcms2.
///
/// Sendable unchecked, since it holds a C pointer. That transform is made without lcms2's one-pixel
/// cache, so using it changes nothing in it.
final class ColourTransform: @unchecked Sendable {
    private struct Key: Hashable {
        let space: ColourSpace
        let channels: Int32
    }

    /// Making one costs more than using it on a thumbnail, and a folder has few profiles.
    private static let recent: Mutex<[Key: ColourTransform]> = Mutex([:])

    private let transform: cmsHTRANSFORM

    private init?(_ key: Key) {
        guard let source: cmsHPROFILE = key.space.makeProfile() else { return nil }
        let target: cmsHPROFILE? = cmsCreate_sRGBProfile()
        defer { for profile in [source, target] { cmsCloseProfile(profile) } }
        let isGrey: Int32 = cmsGetColorSpace(source) == cmsSigGrayData ? 1 : 0
        guard
            let transform: cmsHTRANSFORM = cmsCreateTransform(
                source, rowan_lcms_format(isGrey, key.channels), target,
                rowan_lcms_format(0, key.channels), UInt32(INTENT_PERCEPTUAL),
                UInt32(cmsFLAGS_NOCACHE))
        else { return nil }
        self.transform = transform
    }

    deinit { cmsDeleteTransform(transform) }

    /// Converts in place. A damaged profile changes nothing, nor does a CMYK one, since the
    /// loader has made RGB of those pixels already.
    static func convert(_ pixbuf: Pixbuf, from space: ColourSpace) {
        let key = Key(space: space, channels: pixbuf.channels)
        let colours: ColourTransform? = recent.withLock { recent in
            if recent[key] == nil {
                if recent.count >= 8 { recent.removeAll() }
                recent[key] = ColourTransform(key)
            }
            return recent[key]
        }
        guard let colours else { return }
        let size: PixelSize = pixbuf.size
        for y in 0..<size.height {
            cmsDoTransform(colours.transform, pixbuf.row(y), pixbuf.row(y), UInt32(size.width))
        }
    }
}
