/// When to try again after a read has failed for a reason that may pass.
enum Retry {
    /// The pause after that many failures in a row. It doubles, up to about half a minute.
    static func milliseconds(afterFailures count: Int) -> Int { 125 << min(count, 8) }
}
