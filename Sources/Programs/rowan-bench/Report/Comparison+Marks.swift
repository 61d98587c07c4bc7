extension Comparison {
    /// They make their own pictures.
    static func marks(_ options: Options) -> [Comparison] {
        let (some, many): (Int, Int) = options.isTiny ? (200, 2000) : (10_000, 100_000)
        let window: Side = .probe("rate", some)
        var whole = Comparison(
            "Marks: until they are all stored", "rated", rowan: window, peers: [:], limit: nil)
        whole.unit = "s"
        return [
            Comparison(
                "Marks: a frame while rating \(some.grouped), p99", "rate", window: window, limit: 3
            ),
            Comparison(
                "Marks: the worst such frame", "rate", quantile: 1, rowan: window, peers: [:],
                limit: nil), whole,
            Comparison(
                "Marks: grouping \(many.grouped) fingerprints", "alike",
                rowan: .probe("alike", "rowan", many),
                peers: ["every pair": .probe("alike", "pairs", many)], limit: 1 / 20),
        ]
    }
}
