import CExempi
import CQuiet
import FoundationEssentials
import Glibc

/// An XMP packet, from a picture or a sidecar, as Exempi holds it.
final class XMP {
    enum Schema: String {
        case exif = "http://ns.adobe.com/exif/1.0/"
        case tiff = "http://ns.adobe.com/tiff/1.0/"
        case photoshop = "http://ns.adobe.com/photoshop/1.0/"
        case basic = "http://ns.adobe.com/xap/1.0/"
        case media = "http://ns.adobe.com/xmp/1.0/DynamicMedia/"
        case dublinCore = "http://purl.org/dc/elements/1.1/"
        case iptc = "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/"
        case lightroom = "http://ns.adobe.com/lightroom/1.0/"
        case digiKam = "http://www.digikam.org/ns/1.0/"
        case darktable = "http://darktable.sf.net/"
        case rowan = "urn:rowan:photos/"
    }

    private static let disguise: String = "__KeptByRowan"
    /// Exempi goes down a packet's elements on the stack.
    private static let depthLimit: Int = 200
    private static let isReady: Bool = {
        rowan_silence_exempi()
        let prefixes: [Schema: String] = [
            .lightroom: "lr", .digiKam: "digiKam", .darktable: "darktable", .rowan: "rowan",
        ]
        return xmp_init() && prefixes.allSatisfy { xmp_register_namespace($0.rawValue, $1, nil) }
    }()

    /// Whether Exempi has refused a change.
    private var hasFailed: Bool = false
    private let packet: XmpPtr

    /// An empty one.
    init?() {
        guard Self.isReady, let packet: XmpPtr = xmp_new_empty() else { return nil }
        self.packet = packet
    }

    /// Nil if it is empty or doesn't parse. Exempi would take any other XML for an empty packet.
    init?(_ text: Data) {
        guard Self.text(text, holdsAnyOf: ["rdf-syntax-ns"]),
            Self.depth(of: text) <= Self.depthLimit, Self.isReady,
            let packet: XmpPtr = text.withUnsafeBytes({
                xmp_new($0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
            })
        else { return nil }
        self.packet = packet
    }

    /// For a sidecar that will be written again. Exempi merges old names such as `tiff:Software`
    /// into their modern ones, and drops a value that differs. So these are hidden from it.
    convenience init?(_ text: [UInt8], keeping oldNames: [String]) {
        let hidden: [UInt8] = oldNames.reduce(text) {
            $0.replacing($1.utf8, with: ($1 + Self.disguise).utf8)
        }
        self.init(Data(hidden))
    }

    deinit { xmp_free(packet) }

    /// As a sidecar holds it; nil if a change has failed.
    var bytes: [UInt8]? {
        let text: XmpStringPtr = xmp_string_new()
        defer { xmp_string_free(text) }
        let options = UInt32(XMP_SERIAL_OMITPACKETWRAPPER | XMP_SERIAL_USECOMPACTFORMAT)
        guard !hasFailed, xmp_serialize_and_format(packet, text, options, 0, "\n", " ", 0) else {
            return nil
        }
        return Array(String(cString: xmp_string_cstr(text)).utf8).replacing(
            Self.disguise.utf8, with: [])
    }

    func has(_ schema: Schema, _ path: String) -> Bool {
        xmp_has_property(packet, schema.rawValue, path)
    }

    /// Nil for a blank one too.
    func text(_ schema: Schema, _ path: String) -> String? { value(schema, path)?.unlessBlank }

    /// A property that is no array counts as one of one item.
    func items(_ schema: Schema, _ name: String) -> [String] {
        var items: [String] = []
        while let item: String = value(schema, "\(name)[\(items.count + 1)]") { items.append(item) }
        return items.isEmpty ? [text(schema, name)].compactMap { $0 } : items
    }

    /// Nil removes it.
    func set(_ schema: Schema, _ name: String, to text: String?) {
        guard let text else { return note(xmp_delete_property(packet, schema.rawValue, name)) }
        note(xmp_set_property(packet, schema.rawValue, name, text, 0))
    }

    func set(_ schema: Schema, _ name: String, items: [String], isOrdered: Bool) {
        set(schema, name, to: nil)
        let form: UInt32 =
            XMP_PROP_VALUE_IS_ARRAY.rawValue | (isOrdered ? XMP_PROP_ARRAY_IS_ORDERED.rawValue : 0)
        for item in items {
            note(xmp_append_array_item(packet, schema.rawValue, name, form, item, 0))
        }
    }

    /// Other languages keep their texts.
    func set(_ schema: Schema, _ name: String, inDefaultLanguage text: String) {
        note(xmp_set_localized_text(packet, schema.rawValue, name, "", "x-default", text, 0))
    }

    /// The zeros of UTF-16 are passed over.
    static func text(_ text: Data, holdsAnyOf words: [String]) -> Bool {
        guard !text.isEmpty else { return false }
        let letters: [UInt8] =
            (text.prefix(4).contains(0) ? text.filter { $0 != 0 } : Array(text)) + [0]
        return words.contains { strstr(letters, $0) != nil }
    }

    private func note(_ isDone: Bool) { if !isDone { hasFailed = true } }

    private func value(_ schema: Schema, _ path: String) -> String? {
        let value: XmpStringPtr = xmp_string_new()
        defer { xmp_string_free(value) }
        guard xmp_get_property(packet, schema.rawValue, path, value, nil) else { return nil }
        return String(cString: xmp_string_cstr(value))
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
