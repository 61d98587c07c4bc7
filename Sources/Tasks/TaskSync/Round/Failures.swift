import Platform

/// One list doesn't sync, though its server answers.
struct ListFailure: Error, CustomStringConvertible {
    let description: String
}

/// The lists that have failed in a round, while the others go on.
final class Failures {
    private var failed: Set<Int?> = []
    private var first: ListFailure?

    func has(_ link: ListLink) -> Bool { failed.contains(link.key) }

    /// Throws only what would befall the other lists too.
    func catching(for link: ListLink, _ body: () throws -> Void) throws {
        do {
            try body()
        } catch let error as SyncError where error.concernsOneRequest {
            failed.insert(link.key)
            let sentence: String =
                link.agreed.name.map {
                    tr("The list “%s” could not be synced. %s", $0.abridged, "\(error)")
                }
                ?? tr("A new list could not be made. %s", "\(error)")
            first = first ?? ListFailure(description: sentence)
        }
    }

    func throwFirst() throws { if let first { throw first } }
}
