import Dispatch
import PhotoMedia
import Platform

/// What a pattern would make of some pictures, worked out behind the typing.
@MainActor package final class RenamePreview {
    package var changeHandler: () -> Void = {}
    package private(set) var rows: [RenamePlan.Row] = []
    /// Why the text is no pattern.
    package private(set) var problem: String?
    /// Nil while there is a problem.
    package private(set) var pattern: NamePattern?

    private let photos: [Photo]
    private let queue = DispatchQueue(label: "rowan.rename-preview")
    private var latest = Cancellation()

    package init(_ photos: [Photo]) { self.photos = photos }

    /// One picture's own name, or a pattern that changes nothing.
    package var firstText: String {
        photos.count == 1 ? photos[0].caption : NamePattern.Field.name.text
    }

    package var remark: String? {
        let count: Int = rows.count(where: \.isNumbered)
        return count == 0
            ? nil
            : trn(
                "%'d name is taken, and gets a number.", "%'d names are taken, and get a number.",
                count)
    }

    package func show(_ text: String) {
        latest.cancel()
        latest = Cancellation()
        do { pattern = try NamePattern(text) } catch { return take(.failure(error)) }
        queue.async { [weak self, photos, pattern, latest] in
            guard let pattern, !latest.isCancelled else { return }
            let result = Result { () throws(FileFailure) in
                try RenamePlan(photos.map(\.withMetadata), pattern: pattern).rows
            }
            DispatchQueue.main.async { if !latest.isCancelled { self?.take(result) } }
        }
    }

    private func take(_ result: Result<[RenamePlan.Row], FileFailure>) {
        switch result {
        case .success(let new): (rows, problem) = (new, nil)
        case .failure(let failure): (pattern, problem) = (nil, failure.description)
        }
        changeHandler()
    }
}
