import Platform

/// The labels that Rowan sets. Another program's may be any text.
package enum ColourLabel: String, CaseIterable, Sendable {
    case red, yellow, green, blue, purple

    package var title: String {
        switch self {
        case .red: tr("Red")
        case .yellow: tr("Yellow")
        case .green: tr("Green")
        case .blue: tr("Blue")
        case .purple: tr("Purple")
        }
    }

    /// As `0xRRGGBB`.
    package var rgb: Int {
        switch self {
        case .red: 0xED333B
        case .yellow: 0xF6D32D
        case .green: 0x33D17A
        case .blue: 0x3584E4
        case .purple: 0xC061CB
        }
    }
}
