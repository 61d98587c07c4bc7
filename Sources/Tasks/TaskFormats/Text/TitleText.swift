import TaskCore

/// A title from which tokens are being removed. Each removal leaves one space.
struct TitleText {
    private var finished: [String] = []
    var current: String = ""

    mutating func removeToken() {
        let piece: String = current.stripped
        if !piece.isEmpty { finished.append(piece) }
        current = ""
    }

    var text: String {
        (finished + [current.stripped]).joined(separator: " ").stripped.swapping("␤", for: "\n")
    }
}
