import Platform

/// What a user has said of a picture.
package struct Marks: Hashable, Sendable {
    package enum Flag: String, CaseIterable, Sendable {
        case pick, reject

        package var title: String { self == .pick ? tr("Picked") : tr("Rejected") }
    }

    static let captionLimit: Int = 2000
    static let tagLimit: Int = 1000

    /// From 0 to 5.
    package var rating: Int = 0
    package var flag: Flag?
    /// In lower case.
    package var label: String?
    package var tags: [Tag] = []
    package var caption: String?
    /// What is done to the picture after its own orientation has set it upright.
    package var turn = Orientation()

    package init() {}

    /// Whether it has any of the marks by which pictures are chosen.
    package var sortsPicture: Bool { rating > 0 || flag != nil || label != nil || !tags.isEmpty }

    package var colour: ColourLabel? { label.flatMap(ColourLabel.init) }

    /// Such as “3 stars, Picked, Red”; empty if it has none of those.
    package var summary: String {
        let stars: String? = rating > 0 ? trn("%d star", "%d stars", rating) : nil
        return [stars, flag?.title, colour?.title ?? label].compactMap { $0 }.joined(
            separator: ", ")
    }

    /// Those that the other has too.
    package func shared(with other: Marks) -> Marks {
        var both = Marks()
        if rating == other.rating { both.rating = rating }
        if flag == other.flag { both.flag = flag }
        if label == other.label { both.label = label }
        if caption == other.caption { both.caption = caption }
        both.tags = tags.filter(other.tags.contains)
        return both
    }

    /// Those that a JPEG shows, given its RAW file's: other programs often mark that alone.
    package func filled(from raw: Marks) -> Marks {
        var filled: Marks = self
        if rating == 0 { filled.rating = raw.rating }
        (filled.flag, filled.label) = (flag ?? raw.flag, label ?? raw.label)
        (filled.tags, filled.caption) = (
            (tags + raw.tags).uniqued(by: \.key), caption ?? raw.caption
        )
        return filled
    }
}

extension Marks {
    /// Stars, flag and label are the sidecar's if there is one. The caption and the tags come from
    /// the first source that has any.
    init(_ header: PictureHeader?, beside sidecars: Sidecars) {
        let own: XMP? = header.flatMap { XMP(ifMarked: $0.xmp) }
        let iptc: IPTC? = header.map { IPTC($0.iptc) }
        if let packet: XMP = sidecars.xmp ?? own {
            (rating, flag, label) = (packet.rating, packet.flag, packet.label)
        }
        let keywords: [Tag] = iptc?.keywords.compactMap(Tag.init).uniqued(by: \.key) ?? []
        tags = Array((sidecars.xmp?.tags ?? own?.tags ?? keywords).prefix(Self.tagLimit))
        if sidecars.xmp?.isCaptionCleared != true {
            let captions: [String?] = [
                sidecars.xmp?.caption, own?.caption, iptc?.caption, header?.exif?.caption,
                header?.stated.caption, sidecars.takeout?.caption,
            ]
            caption = captions.compactMap { $0 }.first.map { String($0.prefix(Self.captionLimit)) }
        }
        if let header, !sidecars.isBorrowed, let stated: Orientation = sidecars.xmp?.orientation {
            turn = header.ownOrientation.inverse.then(stated)
        }
    }
}

extension PictureHeader {
    /// What a sidecar's orientation takes the place of. Some decoders turn a picture by themselves,
    /// and then only its EXIF tells how.
    var ownOrientation: Orientation {
        Orientation(exif: orientation == 1 ? exif?.orientation ?? 1 : orientation) ?? Orientation()
    }
}
