import CGtk

package struct TimedOut: Error, CustomStringConvertible {
    package let description: String
}

/// Runs GTK's loop and the main actor's jobs until `condition` holds, or throws.
@MainActor
package func wait(
    for subject: String = "a condition", seconds: Double = 20, file: String = #fileID,
    line: Int = #line, until condition: () throws -> Bool
) async throws {
    let deadline = ContinuousClock.now + .seconds(seconds)
    while true {
        // Bounded, as an animation always has another event ready.
        for _ in 0..<100 where g_main_context_iteration(nil, 0) == 0 { break }
        if try condition() { return }
        guard ContinuousClock.now < deadline else {
            throw TimedOut(description: "\(file):\(line): waited in vain for \(subject)")
        }
        try await Task.sleep(for: .milliseconds(2))
    }
}

/// Runs GTK's loop for a while, before checking that something did not happen.
@MainActor
package func settle(milliseconds: Int = 100) async throws {
    let end = ContinuousClock.now + .milliseconds(milliseconds)
    try await wait(seconds: 20 + Double(milliseconds) / 1000) { ContinuousClock.now >= end }
}
