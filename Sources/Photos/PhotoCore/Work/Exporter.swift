import PhotoMedia
import Platform

package struct ExportOptions: Equatable, Sendable {
    package static let sides: ClosedRange<Int> = 1...65_500
    package static let qualities: ClosedRange<Int> = 1...100

    /// In pixels. No picture is enlarged.
    package var longestSide: Int = 2048
    package var quality: Int = 85
    package var keepsLocation: Bool = false

    package init() {}
}

/// Writes JPEGs to send to others.
package struct Exporter {
    private let folder: BytePath
    private let options: ExportOptions
    private let work: Work

    package init(to folder: BytePath, options: ExportOptions, _ work: Work) {
        (self.folder, self.options, self.work) = (folder, options, work)
    }

    /// It makes the folder. A name that is taken gets a number.
    package func run(_ pictures: [BytePath]) {
        var taken: TakenNames
        do {
            _ = try folder.makeFolders()
            taken = TakenNames(in: try work.folders.index(of: folder))
        } catch {
            return work.report.failures.append(error)
        }
        work.each(pictures) { picture in
            let bytes: [UInt8] = try jpeg(of: picture)
            let wanted = [UInt8](picture.name.stem)
            // It needs a stem of its own, or it would pair with its RAW file and hide that.
            let stem: [UInt8] = taken.take(wanted) { [$0 + ".jpg".utf8, $0 + ".xmp".utf8] }
            let target: BytePath = folder.appending(stem + ".jpg".utf8)
            let draft = Draft(in: folder, for: work)
            try draft.write(bytes, for: target)
            try draft.publish(as: target)
            work.report.done.append(target)
            if stem != wanted { work.report.numbered += 1 }
        }
    }

    private func jpeg(of picture: BytePath) throws -> [UInt8] {
        guard PictureNames.kind(of: picture.name) != .video else {
            throw FileFailure(
                description: tr("“%s” is a video, which can’t be exported.", picture.displayName))
        }
        let sidecars: [BytePath] = try work.folders.index(of: picture.parent).sidecars(of: picture)
        do throws(PictureProblem) {
            return try PictureCopy(
                picture, sidecars: sidecars, longestSide: options.longestSide,
                cancellation: work.cancellation
            )
            .jpeg(quality: options.quality, keepsLocation: options.keepsLocation)
        } catch {
            try work.cancellation.check()
            throw FileFailure(error, of: picture)
        }
    }
}
