import CGLib

/// A failure reported by GLib or the C library, as a sentence for the user.
package struct SystemError: Error, Equatable, CustomStringConvertible {
    package let domain: GQuark
    package let code: Int32
    package private(set) var description: String

    /// Copies a `GError` and frees it.
    package init(taking error: UnsafeMutablePointer<GError>) {
        domain = error.pointee.domain
        code = error.pointee.code
        description = String(cString: error.pointee.message)
        g_error_free(error)
    }

    /// "Context: reason", in the domain of GIO's errors.
    package init(errno number: Int32, context: String) {
        domain = g_io_error_quark()
        code = Int32(g_io_error_from_errno(number).rawValue)
        description = context + ": " + String(cString: g_strerror(number))
    }

    /// The same error, with the words before its reason replaced.
    package func replacingContext(with context: String) -> SystemError {
        var copy: SystemError = self
        copy.description = context + ":" + (description.split(separator: ":").last ?? "")
        return copy
    }

    package var isDiskFull: Bool {
        matches(G_IO_ERROR_NO_SPACE)
            || (domain == g_file_error_quark() && code == Int32(G_FILE_ERROR_NOSPC.rawValue))
    }

    package func matches(_ kind: GIOErrorEnum) -> Bool {
        domain == g_io_error_quark() && code == Int32(kind.rawValue)
    }
}

/// Calls a GLib function whose last parameter is a `GError **`, and throws what it reports.
@discardableResult
package func withGError<Result>(
    _ call: (UnsafeMutablePointer<UnsafeMutablePointer<GError>?>) -> Result
) throws(SystemError) -> Result {
    var error: UnsafeMutablePointer<GError>?
    let result: Result = call(&error)
    if let error { throw SystemError(taking: error) }
    return result
}
