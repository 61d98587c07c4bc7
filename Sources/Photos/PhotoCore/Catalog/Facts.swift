import PhotoMedia

/// What a search knows of a picture beside its name and date. Most pictures of a folder have the
/// same, so a listing holds each once.
struct Facts: Hashable {
    var camera: String?
    var marks = Marks()
}

/// The stored forms. No UTF-8 holds the bytes 0xFE and 0xFF, so those part the texts.
extension Facts {
    static let end: UInt8 = 0xFF
    fileprivate static let separator: UInt8 = 0xFE

    init(bytes: some Collection<UInt8>) {
        let name: [UInt8] = Array(bytes.prefix { $0 != Self.separator })
        camera = String(decoding: name, as: UTF8.self).unlessBlank
        marks = Marks(bytes: bytes.dropFirst(name.count + 1))
    }

    var bytes: [UInt8] { Array((camera ?? "").utf8) + [Self.separator] + (marks.bytes ?? []) }
}

extension Marks {
    /// What makes no sense is left out.
    init(bytes: some Collection<UInt8>) {
        self.init()
        let texts: [String] = bytes.split(
            separator: Facts.separator, omittingEmptySubsequences: false
        )
        .map { String(decoding: $0, as: UTF8.self) }
        guard texts.count >= 5 else { return }
        rating = min(max(Int(texts[0]) ?? 0, 0), 5)
        flag = Flag(rawValue: texts[1])
        turn = Int(texts[2]).flatMap(Orientation.init(exif:)) ?? Orientation()
        (label, caption) = (texts[3].unlessBlank, texts[4].unlessBlank)
        tags = texts[5...].compactMap(Tag.init)
    }

    /// Nil if there are none.
    var bytes: [UInt8]? {
        guard self != Marks() else { return nil }
        let texts: [String] = [
            String(rating), flag?.rawValue ?? "", String(turn.exif), label ?? "", caption ?? "",
        ]
        return Array(
            (texts + tags.map(\.description)).map(\.utf8).joined(separator: [Facts.separator]))
    }
}
