import PhotoMedia
import Platform

/// What became of the pictures of one job.
package struct WorkReport: Sendable {
    /// The pictures that it is done for, where they are now. For the trash, where they were.
    package var done: [BytePath] = []
    /// The files that went with them.
    package var companions: [BytePath] = []
    /// How many needed nothing done.
    package var skipped: Int = 0
    /// How many videos an export has left out.
    package var videos: Int = 0
    /// How many got a number, because their name was taken.
    package var numbered: Int = 0
    /// How many it never came to, as it was cancelled or the disk was full.
    package var untouched: Int = 0
    package var failures: [FileFailure] = []

    /// The first few failures as one.
    package var failure: FileFailure? {
        let all: [String] = failures.map(\.description).uniqued()
        var lines = [String](all.prefix(3))
        if all.count > 3 { lines.append(trn("and %'d more", "and %'d more", all.count - 3)) }
        if !all.isEmpty, untouched > 0 { lines.append(untouchedSentence) }
        return lines.isEmpty ? nil : FileFailure(description: lines.joined(separator: "\n"))
    }

    package var untouchedSentence: String {
        trn("%'d picture was left as it is.", "%'d pictures were left as they are.", untouched)
    }
}
