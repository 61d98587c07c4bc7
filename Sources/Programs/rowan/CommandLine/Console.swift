import Glibc
import Platform
import Synchronization

/// Results go to standard output, and messages to standard error. Any thread may write.
enum Console {
    private static let outputFailure: Atomic<Int32> = Atomic(0)

    /// Writes a result as it is. Each call is a system call, so gather long output first.
    static func write(_ bytes: some Sequence<UInt8>) {
        if !send(Array(bytes), to: STDOUT_FILENO) { outputFailure.store(errno, ordering: .relaxed) }
    }

    /// Writes one line of a result.
    static func print(_ line: String) { write((line + "\n").utf8) }

    /// Tells the user something that is not the result.
    static func note(_ line: String) { status(line + "\n") }

    /// Tells the user of a fault, after the program's name.
    static func complain(_ message: String) { note("rowan: " + message) }

    static func status(_ text: String) { _ = send(Array(text.utf8), to: STDERR_FILENO) }

    /// Throws if any of the result was lost, as on a full disk.
    static func finish() throws(SystemError) {
        let failure: Int32 = outputFailure.load(ordering: .relaxed)
        if failure != 0 { throw SystemError(errno: failure, context: tr("Can’t write the output")) }
    }

    private static func send(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
        var rest: ArraySlice<UInt8> = bytes[...]
        while !rest.isEmpty {
            let count: Int = rest.withUnsafeBytes {
                Glibc.write(descriptor, $0.baseAddress, $0.count)
            }
            if count < 0, errno != EINTR { return false }
            rest = rest.dropFirst(max(count, 0))
        }
        return true
    }
}
