/// What a tile shows.
package enum Thumbnail: Sendable {
    /// Something to look at until the sharp one is made.
    case rough(Bitmap)
    case sharp(Bitmap)
    /// As much as there is of a file whose end is missing.
    case cutShort(Bitmap)
    case failed(PictureProblem)

    package var bitmap: Bitmap? {
        switch self {
        case .rough(let bitmap), .sharp(let bitmap), .cutShort(let bitmap): bitmap
        case .failed: nil
        }
    }

    package var problem: PictureProblem? {
        if case .failed(let problem) = self { problem } else { nil }
    }

    package var isCutShort: Bool { if case .cutShort = self { true } else { false } }

    package var isFinal: Bool { if case .rough = self { false } else { true } }
}
