/// A mistake in the content given to a data source. The program goes on.
public struct DataSourceError: Error, Equatable, CustomStringConvertible {
    @usableFromInline
    enum Cause: Equatable, Sendable {
        case duplicateID(String, at: [IndexPath])
        case duplicateSectionID(String, sections: [Int])
        case unregisteredCell(String, at: IndexPath)
        case missingSize(at: IndexPath)
        case shownAfterClosing
        case shownTwice
        case wrongAnnouncement
        case notAViewCell(String)
        case wrongHeaderType(cell: String, shows: String)

        /// Whether it says nothing new after `other`.
        func repeats(_ other: Cause) -> Bool {
            if case (.missingSize, .missingSize) = (self, other) { true } else { self == other }
        }
    }

    let cause: Cause

    @usableFromInline
    init(_ cause: Cause) { self.cause = cause }

    /// The items at fault; for a section, the path of its item 0.
    public var indexPaths: [IndexPath] {
        switch cause {
        case .duplicateID(_, let paths): paths
        case .duplicateSectionID(_, let sections): sections.map { IndexPath(item: 0, section: $0) }
        case .unregisteredCell(_, let path), .missingSize(let path): [path]
        case .shownAfterClosing, .shownTwice, .notAViewCell, .wrongHeaderType, .wrongAnnouncement:
            []
        }
    }

    /// A sentence that names the cause and where it is.
    public var description: String {
        switch cause {
        case .duplicateID(let id, let paths):
            "The id \(id) stands more than once: at "
                + paths.map { "section \($0.section) item \($0.item)" }.joined(separator: ", ")
                + "."
        case .duplicateSectionID(let id, let sections):
            "The section id \(id) stands more than once: at sections "
                + sections.map(String.init).joined(separator: ", ") + "."
        case .missingSize(let path):
            "Section \(path.section) item \(path.item) states no size, which a flow needs: "
                + "give its cell a static size(for:width:)."
        case .shownAfterClosing:
            "This data source lost its closures and headers when its view closed: make a new one."
        case .shownTwice:
            "A data source is shown in one place at a time, and has left the other: make a second one."
        case .wrongAnnouncement:
            "A provider announced a change that doesn't fit its numbers of sections and items."
        case .notAViewCell(let name):
            "The cell \(name) can't be shown: make it a subclass of CollectionViewCell."
        case .wrongHeaderType(let cell, let type):
            "The cell \(cell) shows \(type), which is not the type of the sections' header."
        case .unregisteredCell(let name, _):
            "The cell \(name) was never registered: call register(\(name).self) first."
        }
    }
}
