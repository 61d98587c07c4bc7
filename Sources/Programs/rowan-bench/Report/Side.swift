import CGtk
import FoundationEssentials
import Glibc

/// One process to measure.
///
/// It prints a line for each phase: a name, and then its samples. After each it waits for a line,
/// so that the screen can be checked while it holds still.
struct Side: Hashable {
    let command: [String]
    /// The least number of lines of text that the screen must show after each phase.
    var textLines: Int = 0

    var name: String { command.drop { $0.contains("/") || $0 == "probe" }.joined(separator: " ") }

    static func probe(_ arguments: Any..., textLines: Int = 0) -> Side {
        Side(
            command: ["/proc/self/exe", "probe"] + arguments.map { "\($0)" }, textLines: textLines)
    }

    /// Runs it with an empty home folder, and gives the samples of each phase.
    @MainActor
    func run() -> [String: [Double]] {
        guard let made: UnsafeMutablePointer<CChar> = g_dir_make_tmp("rowan-bench-XXXXXX", nil)
        else { fail("No temporary folder can be made.") }
        let home: String = String(cString: made)
        g_free(made)
        defer { try? FileManager.default.removeItem(atPath: home) }
        if textLines > 0 { awaitEmptyScreen() }

        let process: OpaquePointer = start(home: home)
        defer { g_object_unref(UnsafeMutableRawPointer(process)) }
        let output: UnsafeMutablePointer<GDataInputStream> = g_data_input_stream_new(
            g_subprocess_get_stdout_pipe(process))
        defer { g_object_unref(output) }
        var phases: [String: [Double]] = [:]
        var last: Screen?
        while let line = g_data_input_stream_read_line(output, nil, nil, nil) {
            let words: [Substring] = String(cString: line).split(separator: " ")
            g_free(line)
            let phase: String = String(words.first ?? "")
            phases[phase] = words.dropFirst().compactMap { Double($0) }
            if textLines > 0 { last = checkScreen(after: phase, differsFrom: last) }
            g_output_stream_write(g_subprocess_get_stdin_pipe(process), "\n", 1, nil, nil)
        }
        if g_subprocess_wait_check(process, nil, nil) == 0 { fail("“\(name)” failed.") }
        return phases
    }

    private func start(home: String) -> OpaquePointer {
        let launcher: OpaquePointer = g_subprocess_launcher_new(
            GSubprocessFlags(
                G_SUBPROCESS_FLAGS_STDIN_PIPE.rawValue | G_SUBPROCESS_FLAGS_STDOUT_PIPE.rawValue))
        defer { g_object_unref(UnsafeMutableRawPointer(launcher)) }
        let variables: [String: String] = [
            "XDG_DATA_HOME": home + "/data", "XDG_CONFIG_HOME": home + "/config",
            "XDG_CACHE_HOME": home + "/cache", "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1",
            "GTK_A11Y": "none", "GSK_RENDERER": "cairo", "GIO_USE_VFS": "local",
        ]
        for (name, value) in variables { g_subprocess_launcher_setenv(launcher, name, value, 1) }
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) }
        defer { for word in words { free(word) } }
        guard
            let process: OpaquePointer = g_subprocess_launcher_spawnv(
                launcher, words.map { UnsafePointer($0) } + [nil], nil)
        else { fail("\(command[0]) can't be started.") }
        return process
    }

    @MainActor
    private func awaitEmptyScreen() {
        if gtk_init_check(nil, nil) == 0 { fail("No display is available.") }
        for _ in 0..<40 {
            if Screen().textLines == 0 { return }
            usleep(50_000)
        }
        fail("The display must be empty: run this through .scripts/with-display.")
    }

    @MainActor
    private func checkScreen(after phase: String, differsFrom last: Screen?) -> Screen {
        let screen: Screen = Screen()
        let found: Int = screen.textLines
        if found < textLines { fail("“\(name)” drew only \(found) lines of text in “\(phase)”.") }
        if ["scroll", "jump", "end"].contains(phase), screen.leftHalf == last?.leftHalf {
            fail("“\(name)” drew no new rows in “\(phase)”.")
        }
        return screen
    }
}
