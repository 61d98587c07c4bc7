import Platform

/// The files that an action is about.
package struct FileTargets: Sendable {
    package private(set) var paths: [BytePath] = []
    package private(set) var ids: [Photo.ID] = []
    /// The files that go with some of them.
    package private(set) var companions: [BytePath: [BytePath]] = [:]
    /// Whether any of them could be seen when the action was asked for.
    package let isAnyInView: Bool
    private var away: Int = 0
    private var firstAway: BytePath?

    init(isAnyInView: Bool) { self.isAnyInView = isAnyInView }

    /// Whether to ask before they are trashed: there are many, or none can be seen.
    package var needsConsent: Bool { paths.count >= 20 || !isAnyInView }

    /// With their companions. Two pictures may share a sidecar, which is then here once.
    package var allFiles: [BytePath] {
        paths.flatMap { [$0] + (companions[$0] ?? []) }.uniqued()
    }

    /// With each JPEG's RAW file in its place.
    package var rawFiles: [BytePath] {
        paths.map { companions[$0]?.first { PictureNames.kind(of: $0.name) == .raw } ?? $0 }
    }

    /// Why nothing can be done with them, if so.
    var refusal: String? {
        guard let firstAway else { return nil }
        return away == 1
            ? tr("“%s” is away. Is its drive plugged in?", firstAway.displayName)
            : trn(
                "%'d picture is away. Is its drive plugged in?",
                "%'d pictures are away. Is their drive plugged in?", away)
    }

    mutating func add(_ photos: [Photo]) {
        paths += photos.map(\.path)
        ids += photos.map(\.id)
        for photo in photos where !photo.companions.isEmpty {
            companions[photo.path] = photo.companions
        }
        away += photos.count(where: \.isAway)
        firstAway = firstAway ?? photos.first(where: \.isAway)?.path
    }

    func adding(_ all: DetailBatches) async -> FileTargets {
        var batches: DetailBatches = all
        var targets: FileTargets = self
        while let photos: [Photo] = await batches.next() { targets.add(photos) }
        return targets
    }
}
