import PhotoMedia

/// What the name of a Google Takeout JSON file says of its picture's. It is `IMG.jpg.json` or
/// `IMG.jpg.supplemental-metadata.json`, cut to about 46 characters before the `.json`. Where
/// names clash, `IMG(1).jpg` gets `IMG.jpg(1).json`. All names here are in lower case.
struct TakeoutName: Hashable, Sendable {
    private static let addition = Array(".supplemental-metadata".utf8)
    private static let cutLengths: ClosedRange<Int> = 45...47
    /// An edited copy shares its original's file. The word is in the account's language.
    private static let editedMarks: [[UInt8]] = [
        "-edited", "-bearbeitet", "-modifié", "-editado", "-editada", "-ha editado", "-editat",
        "-modificato",
        "-bewerkt", "-edytowane", "-redigerad", "-redigeret", "-redigert", "-muokattu", "-upraveno",
        "-измененный", "-編集済み", "-수정됨", "-已修改", "-effects", "-smile", "-mix",
    ].map { (mark: String) in Array(mark.utf8) }

    /// The picture's name, or as much as is left of it.
    private let picture: ArraySlice<UInt8>
    /// Such as `(1)`, or nothing.
    private let counter: ArraySlice<UInt8>

    /// Those that may be a picture's, the likeliest first.
    static func candidates(for name: [UInt8]) -> [TakeoutName] {
        let ending: ArraySlice<UInt8> = name[name[...].stem.endIndex...]
        let (uncounted, counter) = splitCounter(off: name[...].stem)
        var readings: [(stem: ArraySlice<UInt8>, counter: ArraySlice<UInt8>)] = [
            (name[...].stem, [])
        ]
        if !counter.isEmpty { readings.append((uncounted, counter)) }
        if let mark = editedMarks.first(where: { uncounted.suffix($0.count).elementsEqual($0) }) {
            readings.append((uncounted.dropLast(mark.count), counter))
        }
        return readings.flatMap { stem, counter in
            ([stem + ending] + cuts(of: stem + ending)).map {
                TakeoutName(picture: $0, counter: counter)
            }
        }
    }

    private static func cuts(of name: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
        guard name.count > cutLengths.lowerBound else { return [] }
        let letters: String.UnicodeScalarView = String(decoding: name, as: UTF8.self).unicodeScalars
        return cutLengths.map { withoutAddition(ArraySlice(Substring(letters.prefix($0)).utf8)) }
    }

    private static func withoutAddition(_ name: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        addition.starts(with: name[name.stem.endIndex...]) ? name.stem : name
    }

    private static func splitCounter(off name: ArraySlice<UInt8>) -> (
        rest: ArraySlice<UInt8>, counter: ArraySlice<UInt8>
    ) {
        guard name.last == UInt8(ascii: ")"),
            let start: Int = name.lastIndex(of: UInt8(ascii: "(")),
            name[start...].dropFirst().dropLast().allSatisfy(\.isDigit)
        else { return (name, []) }
        return (name[..<start], name[start...])
    }
}

extension TakeoutName {
    init(json name: [UInt8]) {
        let (rest, counter) = Self.splitCounter(off: name[...].stem)
        self.init(picture: Self.withoutAddition(rest), counter: counter)
    }
}
