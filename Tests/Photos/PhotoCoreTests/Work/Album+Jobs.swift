import Foundation
import PhotoMedia
import PhotoTestSupport
import Platform
import Testing

@testable import PhotoCore

func keyword(_ text: String) -> PhotoMedia.Tag { PhotoMedia.Tag(text)! }

extension Album {
    /// Runs a job on the items that these files belong to.
    @discardableResult
    func run(_ job: PhotoJob, on names: [String], work: Work = Work()) -> (
        report: WorkReport, reversal: Reversal?
    ) {
        let reversal = job.run(
            on: PhotoFolder.photos(at: names.map(path), work), caches: caches, work)
        return (work.report, reversal)
    }

    @discardableResult
    func mark(
        _ name: String, _ edits: MarkEdit..., short: Bool = false,
        at location: SourceLocation = #_sourceLocation
    ) -> Reversal? {
        let (report, reversal) = run(.mark(edits, usesShortNames: short), on: [name])
        #expect(report.failures == [], sourceLocation: location)
        return reversal
    }

    func marks(_ name: String) throws -> Marks { try #require(try visit()[name]).marks }

    /// Every file with its bytes, the hidden ones too.
    func files(in folder: String? = nil) throws -> [String: Data] {
        let top = folder ?? root.description
        var files: [String: Data] = [:]
        for name in try FileManager.default.subpathsOfDirectory(atPath: top)
        where !BytePath(top + "/" + name).isFolder {
            files[name] = FileManager.default.contents(atPath: top + "/" + name)
        }
        return files
    }

    var fileNames: [String] { get throws { try files().keys.sorted() } }

    /// What ExifTool reads, a line for each value.
    func exifTool(_ name: String, _ tags: String...) throws -> [String] {
        try tool(
            "exiftool", ["-s3", "-n", "-f", "-sep", ";"] + tags.map { "-" + $0 } + [self[name]]
        ).split(separator: "\n").map(String.init)
    }
}

extension Reversal {
    /// Gives what went wrong.
    @discardableResult
    func perform() -> [String] {
        let work = Work()
        _ = undo(work)
        return work.report.failures.map(\.description)
    }
}
