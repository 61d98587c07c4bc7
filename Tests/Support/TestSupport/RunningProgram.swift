import Foundation

/// A child process, which is killed with this object if it still runs.
package final class RunningProgram {
    package private(set) var id: pid_t = 0
    // Files rather than pipes, which fill up and stall a talkative program.
    private let streams: ScratchFolder
    private var status: Int32?

    package init(
        _ program: String, _ arguments: [String], in folder: String,
        environment: [String: String], input: String = ""
    ) throws {
        streams = try ScratchFolder()
        try input.write(toFile: streams["in"], atomically: false, encoding: .utf8)
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, 0, streams["in"], O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, 1, streams["out"], O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_addopen(&actions, 2, streams["err"], O_WRONLY | O_CREAT, 0o600)

        // Tests run on Dispatch's threads, which block signals; a child must not inherit that.
        var attributes = posix_spawnattr_t()
        var noSignals = sigset_t()
        posix_spawnattr_init(&attributes)
        defer { posix_spawnattr_destroy(&attributes) }
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

        let words = (["env", "-C", folder, program] + arguments).map { strdup($0) }
        let variables = environment.map { strdup("\($0)=\($1)") }
        defer { for copy in words + variables { free(copy) } }
        let failure = posix_spawn(
            &id, "/usr/bin/env", &actions, &attributes, words + [nil], variables + [nil])
        if failure != 0 {
            status = 127
            throw POSIXError(POSIXErrorCode(rawValue: failure) ?? .EINVAL)
        }
    }

    deinit {
        signal(SIGKILL)
        reap(options: 0)
    }

    package var output: String { text(of: "out") }
    package var errors: String { text(of: "err") }

    package var isRunning: Bool {
        reap(options: WNOHANG)
        return status == nil
    }

    package func signal(_ number: Int32) {
        if isRunning { kill(id, number) }
    }

    /// Waits for the program to end.
    @discardableResult
    package func finish() -> ScratchHome.Outcome {
        reap(options: 0)
        return ScratchHome.Outcome(status: status ?? -1, output: output, errors: errors)
    }

    private func reap(options: Int32) {
        var raw: Int32 = 0
        while status == nil {
            let result = waitpid(id, &raw, options)
            if result == id { status = raw & 0x7f == 0 ? (raw >> 8) & 0xff : 128 + raw & 0x7f }
            if result >= 0 || errno != EINTR { return }
        }
    }

    private func text(of stream: String) -> String {
        String(
            decoding: FileManager.default.contents(atPath: streams[stream]) ?? Data(), as: UTF8.self
        )
    }
}
