import FoundationEssentials

/// All that is stored of one list.
package struct ListRecord: Identifiable, Equatable, Sendable {
    /// The list that every store has. It takes what names no list, and can't be deleted.
    package static let defaultID = UUID(
        uuid: (0, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, 0, 0, 0, 0))
    package static let defaultName: String = "Tasks"

    package var id: UUID
    package var name: String
    package var colour: ListColour?
    /// Orders the lists. The store assigns it.
    package var position: Int = 0
    /// The account that the list is synced with; nil for a local one.
    package var account: UUID?
    package var created: Timestamp
    package var modified: Timestamp
    package var archived: Timestamp?
    package var trashed: Timestamp?

    package init(id: UUID = UUID(), name: String, created: Timestamp = .now) {
        self.id = id
        self.name = name
        self.created = created
        modified = created
    }

    package var isDefault: Bool { id == ListRecord.defaultID }

    package var isArchived: Bool { archived != nil }
}

/// A list's colour, as CalDAV servers hold it: any red, green and blue.
package struct ListColour: Hashable, Sendable, CustomStringConvertible {
    package static let blue = ListColour(0x3584E4)
    package static let green = ListColour(0x2EC27E)
    package static let yellow = ListColour(0xE5A50A)
    package static let orange = ListColour(0xFF7800)
    package static let red = ListColour(0xE01B24)
    package static let purple = ListColour(0x9141AC)
    package static let brown = ListColour(0x986A44)
    package static let grey = ListColour(0x77767B)

    /// Those that new lists get in turn.
    package static let palette: [ListColour] = [
        .blue, .green, .orange, .purple, .red, .yellow, .brown, .grey,
    ]

    package let rgb: Int

    private init(_ rgb: Int) { self.rgb = rgb }

    /// Reads `#rrggbb`.
    package init?(text: String) {
        guard text.count == 7, text.first == "#", text.dropFirst().allSatisfy(\.isHexDigit),
            let rgb = Int(text.dropFirst(), radix: 16)
        else { return nil }
        self.rgb = rgb
    }

    package var description: String { "#" + String(0x1000000 + rgb, radix: 16).dropFirst() }
}
