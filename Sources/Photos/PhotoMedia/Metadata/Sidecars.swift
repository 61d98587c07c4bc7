import FoundationEssentials
import Platform

/// What the files beside a picture say of it. One that doesn't parse says nothing.
package struct Sidecars {
    /// The kinds of file that go with a picture, by their extension.
    package enum Kind: String {
        case xmp
        /// The edits made on an iPhone, which only Apple's programs read.
        case aae
        /// From Google Takeout.
        case json

        package init?(name: ArraySlice<UInt8>) {
            self.init(rawValue: String(decoding: name.lowercasedExtension, as: UTF8.self))
        }
    }

    package static let sizeLimit: Int = 1 << 24

    private(set) var xmp: XMP?
    private(set) var takeout: Takeout?

    /// Whether the XMP says it is for the RAW file of this picture, which may lie another way up.
    private(set) var isBorrowed: Bool = false

    init() {}

    /// Reads the first of each kind. It throws only where another try may succeed.
    init(_ paths: [BytePath]) throws(PictureProblem) {
        xmp = XMP(try Self.contents(of: .xmp, among: paths))
        takeout = Takeout(try Self.contents(of: .json, among: paths))
    }

    /// Without an `IMG.xmp` that says it is for another `IMG` there, shot at another time.
    func concerning(_ picture: BytePath, _ header: PictureHeader) -> Sidecars {
        let intended: BytePath = intendedFile(beside: picture) ?? picture
        guard intended.name.lowercasedExtension != picture.name.lowercasedExtension else {
            return self
        }
        let isOneShot: Bool = xmp?.captureDate(as: .sidecar)?.value == header.ownDate?.value
        var shared: Sidecars = isOneShot ? self : replacingXMP(with: nil)
        shared.isBorrowed = isOneShot
        return shared
    }

    /// The file of the picture's stem that the XMP says it is for, if that is there.
    func intendedFile(beside picture: BytePath) -> BytePath? {
        guard let intended: String = xmp?.intendedExtension else { return nil }
        return [intended, intended.lowercased()].map {
            picture.parent.appending(picture.name.stem + ".\($0)".utf8)
        }.first { $0.status() != nil }
    }

    func replacingXMP(with packet: XMP?) -> Sidecars {
        var changed: Sidecars = self
        (changed.xmp, changed.isBorrowed) = (packet, false)
        return changed
    }

    private static func contents(of kind: Kind, among paths: [BytePath]) throws(PictureProblem)
        -> Data
    {
        guard let path: BytePath = paths.first(where: { Kind(name: $0.name) == kind }),
            path.isReadable
        else { return Data() }
        let file = try OpenFile(path)
        guard file.stamp.size <= sizeLimit else { return Data() }
        let bytes: [UInt8] = file.read(at: 0, count: file.stamp.size)
        try file.checkReads()
        return Data(bytes)
    }
}
