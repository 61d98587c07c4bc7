import PhotoMedia
import Platform

/// What pictures are to be called, such as `Norway {number}`. Their extensions stay.
package struct NamePattern: Equatable, Sendable {
    package enum Field: String, CaseIterable, Sendable {
        case name, number, date, time

        package var text: String { "{\(rawValue)}" }
    }

    /// It leaves room for the extensions of a sidecar and for a number, within the usual 255 bytes.
    private static let longestStem: Int = 230

    private let text: String

    package init(_ typed: String) throws(FileFailure) {
        text = try Self.checked(name: typed)
        var rest: String = text
        for field in Field.allCases {
            rest = rest.split(separator: field.text, omittingEmptySubsequences: false).joined(
                separator: " ")
        }
        if let start = rest.firstIndex(of: "{"), let end = rest[start...].firstIndex(of: "}") {
            let known: String = Field.allCases.map(\.text).joined(separator: ", ")
            throw FileFailure(description: tr("%s is not one of %s.", rest[start...end], known))
        }
    }

    /// For the name of a file or a folder.
    package static func checked(name typed: String) throws(FileFailure) -> String {
        guard let name: String = typed.singleLine.unlessBlank else {
            throw FileFailure(description: tr("Type a name."))
        }
        if name.contains("/") {
            throw FileFailure(description: tr("A name can’t have a slash in it."))
        }
        if name.hasPrefix(".") {
            throw FileFailure(description: tr("A name that starts with a dot would be hidden."))
        }
        if name.utf8.count > longestStem {
            throw FileFailure(
                description: tr("The name is over the limit of %d bytes.", longestStem))
        }
        return name
    }

    /// - Parameter number: Counts from 1. It gets as many digits as `count` has.
    func stem(for photo: Photo, number: Int, of count: Int) -> [UInt8] {
        var stem: [UInt8] = []
        var rest: Substring = text[...]
        while let next: Character = rest.first {
            let field: Field? = next == "{" ? Field.allCases.first { rest.hasPrefix($0.text) } : nil
            switch field {
            case .name: stem += photo.path.name.stem
            case .number:
                stem +=
                    (String(repeating: "0", count: String(count).count - String(number).count)
                    + String(number)).utf8
            case .date: stem += photo.date.formatted("%F").utf8
            case .time: stem += photo.date.formatted("%H-%M-%S").utf8
            case nil: stem += next.utf8
            }
            rest = rest.dropFirst(field?.text.count ?? 1)
        }
        return stem
    }
}
