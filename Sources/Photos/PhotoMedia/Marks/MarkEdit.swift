import Platform

/// One change of a picture's marks or its date.
package enum MarkEdit: Equatable, Sendable {
    case rating(Int)
    case flag(Marks.Flag?)
    case label(ColourLabel?)
    /// Takes it off if the picture has it.
    case toggleLabel(ColourLabel)
    case tag(Tag)
    /// Those within it go too.
    case untag(Tag)
    case renameTag(Tag, to: Tag)
    case caption(String?)
    /// Clockwise, from how the picture is shown.
    case turn(quarters: Int)
    case date(DateCorrection)

    /// An empty one takes the caption off.
    package init(caption text: String) throws(FileFailure) {
        guard text.count <= Marks.captionLimit else {
            throw FileFailure(
                description: tr(
                    "The caption is over the limit of %'d characters.", Marks.captionLimit))
        }
        self = .caption(text.unlessBlank)
    }

    /// Whether it is a judgement of the picture, after which the user is done with it.
    package var isVerdict: Bool {
        switch self {
        case .rating, .flag, .label, .toggleLabel: true
        case .tag, .untag, .renameTag, .caption, .turn, .date: false
        }
    }

    /// A toggle goes one way for all the files of a picture.
    package func decided(forLabel label: String?) -> MarkEdit {
        guard case .toggleLabel(let colour) = self else { return self }
        return .label(label == colour.rawValue ? nil : colour)
    }

    package func apply(to marks: inout Marks, date: inout WallTime) {
        switch self {
        case .rating(let stars): marks.rating = min(max(stars, 0), 5)
        case .flag(let flag): marks.flag = flag
        case .label(let colour): marks.label = colour?.rawValue
        case .toggleLabel: decided(forLabel: marks.label).apply(to: &marks, date: &date)
        case .tag(let tag): marks.tags = (marks.tags + [tag]).uniqued(by: \.key)
        case .untag(let tag): marks.tags.removeAll { $0.isWithin(tag) }
        case .renameTag(let old, let new):
            marks.tags = marks.tags.map { $0.replacing(old, with: new) }.uniqued(by: \.key)
        case .caption(let text): marks.caption = text?.unlessBlank
        case .turn(let quarters): marks.turn = marks.turn.then(Orientation(quarters: quarters))
        case .date(let correction): date = correction.applied(to: date)
        }
    }
}
