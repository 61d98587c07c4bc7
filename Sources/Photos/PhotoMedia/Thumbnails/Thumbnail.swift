/// What a tile shows.
package enum Thumbnail: Sendable {
    /// Something to look at until the sharp one is made.
    case rough(Bitmap)
    case sharp(Bitmap)
    case failed(PictureProblem)

    package var bitmap: Bitmap? {
        switch self {
        case .rough(let bitmap), .sharp(let bitmap): bitmap
        case .failed: nil
        }
    }

    package var problem: PictureProblem? {
        if case .failed(let problem) = self { problem } else { nil }
    }

    package var isFinal: Bool { if case .rough = self { false } else { true } }
}
