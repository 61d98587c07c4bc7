import Platform

/// Why something was not done to a file, as a sentence that names it.
package struct FileFailure: Error, Equatable, CustomStringConvertible {
    package let description: String
    /// Whether the next file would fare no better.
    package var isDiskFull: Bool = false

    package init(description: String) { self.description = description }

    package init(_ error: SystemError) {
        description = error.description
        isDiskFull = error.isDiskFull
    }

    package init(_ problem: PictureProblem, of path: BytePath) {
        description = tr("“%s”: %s", path.displayName, problem.description)
    }

    /// For a system call that has just failed.
    package init(errno number: Int32, context: @autoclosure () -> String) {
        self.init(SystemError(errno: number, context: context()))
    }
}
