import CGLib
import Glibc

/// The program that is running.
package enum OwnProgram {
    /// Where it was started from. The kernel marks a file that an upgrade has since replaced.
    package static var path: String {
        let link: String = String(taking: g_file_read_link("/proc/self/exe", nil)) ?? "/"
        let mark: String = " (deleted)"
        return link.hasSuffix(mark) ? String(link.dropLast(mark.count)) : link
    }

    /// Runs a command that goes on by itself, even after this program and its terminal have gone.
    package static func start(_ command: [String]) throws(SystemError) {
        var words: [UnsafeMutablePointer<CChar>?] = command.map { g_strdup($0) } + [nil]
        defer { for word in words { g_free(word) } }
        let flags = GSpawnFlags(
            G_SPAWN_STDOUT_TO_DEV_NULL.rawValue | G_SPAWN_STDERR_TO_DEV_NULL.rawValue)
        _ = try withGError {
            g_spawn_async(
                "/", &words, nil, flags,
                { _ in
                    setsid()
                    OwnProgram.unblockSignals()
                }, nil, nil, $0)
        }
    }

    /// For a child before it runs its program. Dispatch's threads block all signals, and it would
    /// inherit that.
    package static func unblockSignals() {
        var none = sigset_t()
        sigprocmask(SIG_SETMASK, &none, nil)
    }
}
