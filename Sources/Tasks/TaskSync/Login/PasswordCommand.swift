import CGLib
import Glibc
import Platform

/// A shell command that prints a password as its first line, as `pass show` does.
struct PasswordCommand {
    /// The user may have to type a passphrase first.
    static let longestWait: Duration = .seconds(180)
    private static let mostBytes: Int = 65_536

    let line: String

    func run(cancellation: Cancellation) throws -> String {
        let watchdog = Watchdog(cancellation, limit: Self.longestWait)
        defer { withExtendedLifetime(watchdog) {} }
        guard let process = start() else { throw SyncError.passwordCommandFailed }
        defer { g_object_unref(gpointer(process)) }
        var output = [UInt8](repeating: 0, count: Self.mostBytes)
        var count: gsize = 0
        let isRead: Bool =
            g_input_stream_read_all(
                g_subprocess_get_stdout_pipe(process), &output, gsize(output.count), &count,
                watchdog.cancellable, nil) != 0
        let hasSucceeded: Bool =
            isRead && count < output.count
            && g_subprocess_wait_check(process, watchdog.cancellable, nil) != 0
        if !hasSucceeded { g_subprocess_force_exit(process) }
        try cancellation.check()
        let password: ArraySlice<UInt8> = output.prefix(Int(count)).prefix {
            !"\r\n".utf8.contains($0)
        }
        guard hasSucceeded, !password.isEmpty else { throw SyncError.passwordCommandFailed }
        return String(decoding: password, as: UTF8.self)
    }

    private func start() -> OpaquePointer? {
        let launcher: OpaquePointer = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE)
        defer { g_object_unref(gpointer(launcher)) }
        g_subprocess_launcher_set_child_setup(
            launcher, { _ in OwnProgram.unblockSignals() }, nil, nil)
        let command: [String] = ["/bin/sh", "-c", line]
        let words: [UnsafeMutablePointer<CChar>?] = command.map { g_strdup($0) }
        defer { for word in words { g_free(word) } }
        return g_subprocess_launcher_spawnv(launcher, words.map { UnsafePointer($0) } + [nil], nil)
    }
}
