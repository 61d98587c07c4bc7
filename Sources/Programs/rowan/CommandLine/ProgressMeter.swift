import Glibc
import Synchronization

/// A progress bar on standard error, for work that turns out to be long. Any thread may update it.
///
/// A terminal gets one line that is redrawn; a log gets a new line every few seconds.
final class ProgressMeter: Sendable {
    private static let width: Int = 24
    private let title: String
    private let isTerminal: Bool = isatty(STDERR_FILENO) != 0
    private let nextDrawing: Mutex<ContinuousClock.Instant>

    init(_ title: String) {
        self.title = title
        nextDrawing = Mutex(.now + .milliseconds(isTerminal ? 200 : 1000))
    }

    func update(done: Int, of total: Int) {
        nextDrawing.withLock { next in
            guard .now >= next else { return }
            next = .now + .milliseconds(isTerminal ? 100 : 3000)
            let filled: Int = total > 0 ? min(max(done, 0), total) * Self.width / total : 0
            let bar: String =
                String(repeating: "#", count: filled)
                + String(repeating: "-", count: Self.width - filled)
            let line: String = "\(title) [\(bar)] \(done)/\(total)"
            Console.status(isTerminal ? "\r\(line)\u{1B}[K" : line + "\n")
        }
    }

    /// Takes the bar away, before anything else is printed.
    func finish() { if isTerminal { Console.status("\r\u{1B}[K") } }
}
