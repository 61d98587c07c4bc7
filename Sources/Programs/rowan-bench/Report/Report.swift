import FoundationEssentials

/// The comparisons with their outcomes, for people and for programs.
struct Report {
    private struct Row: Encodable {
        let work: String
        let unit: String
        let rowan: Double
        let rowanRuns: [Double]
        let peerName: String?
        let peer: Double?
        let peerRuns: [Double]?
        /// Rowan's figure over the peer's, or by itself where there is no peer.
        let ratio: Double
        let limit: Double?
        let holds: Bool?
    }

    private let rows: [Row]

    init(_ comparisons: [Comparison], results: Results) {
        rows = comparisons.map { comparison in
            let best: Figure? = comparison.peers.min {
                results.median(of: $0) < results.median(of: $1)
            }
            let rowan: Double = results.median(of: comparison.rowan)
            let ratio: Double = rowan / (best.map(results.median) ?? 1)
            return Row(
                work: comparison.work, unit: comparison.unit, rowan: rowan,
                rowanRuns: results.values(of: comparison.rowan), peerName: best?.name,
                peer: best.map(results.median), peerRuns: best.map(results.values), ratio: ratio,
                limit: comparison.limit, holds: comparison.limit.map { ratio <= $0 })
        }
    }

    var json: String {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
        do {
            return String(decoding: try encoder.encode(rows), as: UTF8.self)
        } catch {
            fail("A figure is not a number: \(error)")
        }
    }

    var table: String {
        let head: [[String]] = [
            ["work", "Rowan", "beside", "ratio", "at most", "holds"],
            Array(repeating: "---", count: 6),
        ]
        let body: [[String]] = rows.map { row in
            [
                row.work, "\(Self.short(row.rowan)) \(row.unit)",
                row.peer.map { "\(row.peerName ?? ""), \(Self.short($0)) \(row.unit)" } ?? "",
                row.peer == nil ? "" : Self.fraction(row.ratio), row.limit.map(Self.fraction) ?? "",
                row.holds.map { $0 ? "yes" : "**no**" } ?? "",
            ]
        }
        return (head + body).map { "| " + $0.joined(separator: " | ") + " |" }
            .joined(separator: "\n")
    }

    private static func fraction(_ ratio: Double) -> String {
        ratio < 0.1 ? "1/" + short((1 / ratio).rounded()) : short(ratio)
    }

    private static func short(_ value: Double) -> String {
        let scale: Double = value >= 100 ? 1 : value >= 10 ? 10 : 100
        let rounded: Double = (value * scale).rounded() / scale
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }
}
