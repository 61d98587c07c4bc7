import PhotoMedia
import Platform

extension PhotoJob {
    /// While it is under way.
    package var title: String {
        switch self {
        case .mark: tr("Marking")
        case .trash: tr("Moving to the trash")
        case .rename: tr("Renaming")
        case .move(let folder): tr("Moving to “%s”", folder.displayName)
        case .copy(let folder), .copyByDate(let folder): tr("Copying to “%s”", folder.displayName)
        case .export(let folder, _): tr("Exporting to “%s”", folder.displayName)
        case .makeFolder(let folder): tr("Making “%s”", folder.displayName)
        }
    }

    package var undoTitle: String {
        switch self {
        case .mark: tr("Undo Marking")
        case .trash: tr("Undo Move to Trash")
        case .rename: tr("Undo Rename")
        case .move: tr("Undo Move")
        case .copy, .copyByDate, .export: tr("Undo Copy")
        case .makeFolder: tr("Undo New Folder")
        }
    }

    package var failureHeading: String {
        switch self {
        case .mark: tr("Can’t Mark")
        case .trash: tr("Can’t Move to Trash")
        case .rename: tr("Can’t Rename")
        case .move: tr("Can’t Move")
        case .copy, .copyByDate: tr("Can’t Copy")
        case .export: tr("Can’t Export")
        case .makeFolder: tr("Can’t Make the Folder")
        }
    }

    /// What to tell the user. Nil if the tiles show it, or if all has failed.
    package func summary(of report: WorkReport) -> String? {
        var sentences: [String] = report.done.isEmpty ? [] : [outcome(of: report)].compactMap { $0 }
        if report.skipped > 0, destination != nil {
            sentences.append(
                trn(
                    "%'d picture was there already.", "%'d pictures were there already.",
                    report.skipped))
        }
        if report.videos > 0 {
            sentences.append(
                trn("%'d video was left out.", "%'d videos were left out.", report.videos))
        }
        if report.numbered > 0 {
            sentences.append(
                trn(
                    "%'d got a number, as its name was taken.",
                    "%'d got a number, as their names were taken.", report.numbered))
        }
        if report.untouched > 0, report.failures.isEmpty {
            sentences.append(tr("Stopped. %s", report.untouchedSentence))
        }
        guard sentences.count > 1 else { return sentences.first }
        return sentences.map { $0.hasSuffix(".") ? $0 : $0 + "." }.joined(separator: " ")
    }

    /// The pictures may lie in another folder than the one shown, or be left out by a search.
    func summary(ofUndoing report: WorkReport) -> String? {
        if case .makeFolder(let folder) = self, report.failures.isEmpty {
            return tr("Removed “%s”", folder.displayName)
        }
        guard let first: BytePath = report.done.first else { return nil }
        let count: Int = report.done.count
        return switch self {
        case .mark where count == 1: tr("“%s” has its earlier marks again", first.displayName)
        case .mark:
            trn(
                "%'d picture has its earlier marks again",
                "%'d pictures have their earlier marks again", count)
        case .rename:
            trn(
                "%'d picture has its earlier name again",
                "%'d pictures have their earlier names again", count)
        case .copy, .copyByDate, .export, .makeFolder:
            trn("Removed %'d copy", "Removed %'d copies", count)
        case .trash where count == 1, .move where count == 1:
            tr("“%s” is back in “%s”", first.displayName, first.parent.displayName)
        case .trash, .move:
            trn("%'d picture is back where it was", "%'d pictures are back where they were", count)
        }
    }

    package static func text(_ message: String, withMore count: Int) -> String {
        // TRANSLATORS: the text is such as “3 pictures moved to the trash”.
        count == 0
            ? message
            : trn("%2$s, with %1$'d more file", "%2$s, with %1$'d more files", count, message)
    }

    private var destination: BytePath? {
        switch self {
        case .move(let folder), .copy(let folder), .copyByDate(let folder), .export(let folder, _):
            folder
        case .mark, .trash, .rename, .makeFolder: nil
        }
    }

    private func outcome(of report: WorkReport) -> String? {
        let (count, place): (Int, String) = (report.done.count, destination?.displayName ?? "")
        let message: String? =
            switch self {
            case .mark(let edits, _): edits.first?.outcome(count: count)
            case .trash where count == 1: tr("“%s” moved to the trash", report.done[0].displayName)
            case .trash:
                trn("%'d picture moved to the trash", "%'d pictures moved to the trash", count)
            case .rename: trn("Renamed %'d picture", "Renamed %'d pictures", count)
            case .move: trn("Moved %'d picture to “%s”", "Moved %'d pictures to “%s”", count, place)
            case .copy, .copyByDate:
                trn("Copied %'d picture to “%s”", "Copied %'d pictures to “%s”", count, place)
            case .export:
                trn("Exported %'d picture to “%s”", "Exported %'d pictures to “%s”", count, place)
            case .makeFolder: nil
            }
        return message.map { Self.text($0, withMore: report.companions.count) }
    }
}

extension MarkEdit {
    /// Nil for what one tile shows by itself.
    fileprivate func outcome(count: Int) -> String? {
        switch self {
        case .tag(let tag) where tag.isAlbum:
            trn("Added %'d picture to “%s”", "Added %'d pictures to “%s”", count, tag.name)
        case .tag(let tag):
            trn("Tagged %'d picture with “%s”", "Tagged %'d pictures with “%s”", count, tag.name)
        case .untag(let tag) where tag.isAlbum:
            trn("Took %'d picture out of “%s”", "Took %'d pictures out of “%s”", count, tag.name)
        case .untag(let tag):
            trn("Took “%2$s” off %1$'d picture", "Took “%2$s” off %1$'d pictures", count, tag.name)
        case .renameTag(let old, let new): tr("Renamed “%s” to “%s”", old.name, new.name)
        case .caption:
            trn("Changed the caption of %'d picture", "Changed the captions of %'d pictures", count)
        case .date:
            trn("Changed the date of %'d picture", "Changed the dates of %'d pictures", count)
        case .rating, .flag, .label, .toggleLabel, .turn:
            count == 1 ? nil : trn("Marked %'d picture", "Marked %'d pictures", count)
        }
    }
}
