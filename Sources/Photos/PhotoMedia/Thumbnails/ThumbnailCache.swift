import CGLib
import Glibc
import Platform

/// The desktop's shared thumbnails, kept to the freedesktop.org specification.
/// Whatever goes wrong with it only costs speed.
package struct ThumbnailCache: Sendable {
    package enum Size: Int, CaseIterable, Sendable {
        case normal = 128
        case large = 256
        case extraLarge = 512
        case largest = 1024

        var folder: String {
            switch self {
            case .normal: "normal"
            case .large: "large"
            case .extraLarge: "x-large"
            case .largest: "xx-large"
            }
        }
    }

    /// The number goes up when Rowan learns to decode files that it could not before.
    private static let failures: String = "fail/rowan-3"
    private static let wholeKey: String = "tEXt::X-Rowan::Whole"
    private static let largestKey: String = "tEXt::X-Rowan::Largest"
    private static let changedKey: String = "tEXt::X-Rowan::Changed"

    package let root: BytePath

    package init(root: BytePath) { self.root = root }

    /// The stored thumbnail of `file`, if it is of the file as it is now.
    func read(_ file: OpenFile, size: Size) -> Pixbuf? {
        read(file.path, stamp: file.stamp, in: size.folder)
    }

    /// Whether a stored thumbnail was made from a file that was found to be whole. Other programs
    /// store the grey one of a file that is cut short.
    static func isKnownWhole(_ thumbnail: Pixbuf) -> Bool { thumbnail.option(wholeKey) != nil }

    /// Whether a stored thumbnail is small only because the file holds no larger preview.
    static func isLargest(_ thumbnail: Pixbuf) -> Bool { thumbnail.option(largestKey) == "true" }

    /// Rowan writes its name without that mark only in versions that kept what a failed read left grey.
    static func isSuspect(_ thumbnail: Pixbuf) -> Bool {
        thumbnail.option("tEXt::Software") == "Rowan" && !isKnownWhole(thumbnail)
    }

    func hasFailed(_ file: OpenFile) -> Bool {
        read(file.path, stamp: file.stamp, in: Self.failures) != nil
    }

    @discardableResult
    func write(_ thumbnail: Pixbuf, of picture: PictureFile, size: Size) -> Bool {
        let isLargest: Bool =
            thumbnail.size.longSide < size.rawValue && picture.header.format == .raw
        let keys: [String: String] = [
            "tEXt::Thumb::Image::Width": String(picture.header.size.width),
            "tEXt::Thumb::Image::Height": String(picture.header.size.height),
            Self.wholeKey: "true", Self.largestKey: String(isLargest),
        ]
        return write(thumbnail, of: picture.file, in: size.folder, keys: keys)
    }

    func noteFailure(of file: OpenFile) {
        guard let dot: Pixbuf = Pixbuf(copying: [0, 0, 0], size: PixelSize(1, 1), stride: 3)
        else { return }
        _ = write(dot, of: file, in: Self.failures, keys: [:])
    }

    func location(of path: BytePath, in folder: String) -> BytePath {
        let hash: String? = String(
            taking: g_compute_checksum_for_string(G_CHECKSUM_MD5, path.uri, -1))
        return root.appending("\(folder)/\(hash ?? "").png")
    }

    func read(_ path: BytePath, stamp: FileStamp, in folder: String) -> Pixbuf? {
        guard let stored: OpenFile = try? OpenFile(location(of: path, in: folder)),
            let thumbnail: Pixbuf = Self.decode(stored),
            thumbnail.option("tEXt::Thumb::URI") == path.uri,
            thumbnail.option("tEXt::Thumb::MTime") == String(stamp.modified),
            [nil, String(stamp.size)].contains(thumbnail.option("tEXt::Thumb::Size"))
        else { return nil }
        // The specified keys still match when two files of one age and size swap names.
        let isCurrent: Bool =
            thumbnail.option(Self.changedKey).map { $0 == String(stamp.changed) }
            ?? (stored.stamp.changed >= stamp.changed)
        return isCurrent ? thumbnail : nil
    }

    /// Nil unless all of it could be read, as the loader takes a part of a PNG for the whole.
    private static func decode(_ stored: OpenFile) -> Pixbuf? {
        let bytes: [UInt8] = stored.read(at: 0, count: 1 << 23)
        guard bytes.count > 8, bytes.has("IEND", at: bytes.count - 8) else { return nil }
        return PixbufLoader.decode(bytes, as: .png, limit: 2048)
    }

    private func write(
        _ thumbnail: Pixbuf, of file: OpenFile, in folder: String, keys: [String: String]
    ) -> Bool {
        let options: [String: String] = [
            "tEXt::Thumb::URI": file.path.uri, "tEXt::Thumb::MTime": String(file.stamp.modified),
            "tEXt::Thumb::Size": String(file.stamp.size), "tEXt::Software": "Rowan",
            Self.changedKey: String(file.stamp.changed), "compression": "1",
        ].merging(keys) { $1 }
        let target: BytePath = location(of: file.path, in: folder)
        // A file that is still being written decodes without an error, but not whole.
        guard file.isUnchanged, !file.path.isInside(root),
            let png: [UInt8] = thumbnail.withAlpha()?.encoded(as: "png", options: options),
            target.parent.withCString({ g_mkdir_with_parents($0, 0o700) }) == 0
        else { return false }
        return target.replaceContents(with: png)
    }
}
