import CExempi
import CQuiet
import FoundationEssentials

/// An XMP packet, from a picture or a sidecar, read by Exempi.
final class XMP {
    private enum Schema: String {
        case exif = "http://ns.adobe.com/exif/1.0/"
        case photoshop = "http://ns.adobe.com/photoshop/1.0/"
        case basic = "http://ns.adobe.com/xap/1.0/"
        case dublinCore = "http://purl.org/dc/elements/1.1/"
        case iptc = "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"
    }

    /// Exempi goes down a packet's elements on the stack.
    private static let depthLimit: Int = 200
    private static let isReady: Bool = {
        rowan_silence_exempi()
        return xmp_init()
    }()

    private let packet: XmpPtr

    /// Nil if it is empty or doesn't parse.
    init?(_ text: Data) {
        guard !text.isEmpty, Self.depth(of: text) <= Self.depthLimit, Self.isReady,
            let packet: XmpPtr = text.withUnsafeBytes({
                xmp_new($0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
            })
        else { return nil }
        self.packet = packet
    }

    deinit { xmp_free(packet) }

    func captureDate(as source: DateSource) -> PhotoDate? {
        date(.exif, "DateTimeOriginal", source) ?? date(.photoshop, "DateCreated", source)
    }

    func createDate(as source: DateSource) -> PhotoDate? { date(.basic, "CreateDate", source) }

    /// Adobe's programs note which of the files of one name a sidecar is for.
    var intendedExtension: String? { text(.photoshop, "SidecarForExtension") }

    /// Exempi puts the default language first.
    var caption: String? { text(.dublinCore, "description[1]") }

    var keywords: [String] {
        Array(
            (1...PictureDetails.keywordLimit).lazy.map { self.text(.dublinCore, "subject[\($0)]") }
                .prefix { $0 != nil }.compactMap { $0 })
    }

    /// From the spot to the country.
    var placeNames: [String] {
        ([text(.iptc, "Location")] + ["City", "State", "Country"].map { text(.photoshop, $0) })
            .compactMap { $0 }
    }

    var coordinates: Coordinates? {
        Coordinates(latitude: degrees("GPSLatitude"), longitude: degrees("GPSLongitude"))
    }

    private func text(_ schema: Schema, _ path: String) -> String? {
        let value: XmpStringPtr = xmp_string_new()
        defer { xmp_string_free(value) }
        guard xmp_get_property(packet, schema.rawValue, path, value, nil) else { return nil }
        return String(cString: xmp_string_cstr(value)).unlessBlank
    }

    private func date(_ schema: Schema, _ name: String, _ source: DateSource) -> PhotoDate? {
        text(schema, name).flatMap { PhotoDate(written: $0, source: source) }
    }

    /// Written as `51,25.014N` or `51,25,1N`.
    private func degrees(_ name: String) -> Double? {
        guard let text: String = text(.exif, name), let side: Character = text.last, side.isLetter
        else { return nil }
        return Coordinates.degrees(
            text.dropLast().split(separator: ",").map { Double($0) ?? .nan },
            isNegative: "SW".contains(side))
    }

    /// How deep its elements are nested, roughly. The zeros of UTF-16 are passed over.
    private static func depth(of text: Data) -> Int {
        var (depth, deepest, last): (Int, Int, UInt8) = (0, 0, 0)
        for byte in text where byte != 0 {
            switch (Unicode.Scalar(last), Unicode.Scalar(byte)) {
            case ("<", "/"), ("/", ">"): depth = max(0, depth - 1)
            case ("<", "?"), ("<", "!"): break
            case ("<", _): depth += 1
            default: break
            }
            (deepest, last) = (max(deepest, depth), byte)
        }
        return deepest
    }
}
