/// How much a task matters. The raw values are stored.
package enum Priority: Int, CaseIterable, Sendable {
    case high = 3
    case medium = 2
    case low = 1
    case none = 0

    /// Reads `high`, `medium`, `low` or `none` in any letter case.
    package init?(name: some StringProtocol) {
        let word: String = name.lowercased()
        guard let match = Priority.allCases.first(where: { $0.name == word }) else { return nil }
        self = match
    }

    /// Also reads `1`, `2` and `3`, of which 1 is high.
    package init?(nameOrNumber text: some StringProtocol) {
        let numbered: [String: Priority] = ["1": .high, "2": .medium, "3": .low]
        guard let found = numbered[String(text)] ?? Priority(name: text) else { return nil }
        self = found
    }

    package var name: String {
        switch self {
        case .high: "high"
        case .medium: "medium"
        case .low: "low"
        case .none: "none"
        }
    }
}
