/// One number that a side gives in each run.
struct Figure {
    let name: String
    let side: Side
    let phase: String
    /// Which of the phase's samples counts, from 0 for the least to 1 for the greatest.
    var quantile: Double = 0.5
}

/// The samples of every side, run by run.
struct Results {
    private var runs: [Side: [[String: [Double]]]] = [:]

    /// The sides take turns, so that a slow minute falls on all of them.
    @MainActor
    init(measuring comparisons: [Comparison], options: Options) {
        var sides: [Side] = []
        for figure in comparisons.flatMap({ [$0.rowan] + $0.peers })
        where !sides.contains(figure.side) { sides.append(figure.side) }
        for run in 1...options.runs {
            say("Run \(run) of \(options.runs)")
            for side in sides { runs[side, default: []].append(side.run()) }
        }
    }

    /// The figure in each run.
    func values(of figure: Figure) -> [Double] {
        runs[figure.side, default: []].map { phases in
            guard let samples: [Double] = phases[figure.phase], !samples.isEmpty else {
                fail("“\(figure.side.name)” did not report “\(figure.phase)”.")
            }
            return samples.quantile(figure.quantile)
        }
    }

    func median(of figure: Figure) -> Double { values(of: figure).quantile(0.5) }
}

extension [Double] {
    /// By nearest rank.
    func quantile(_ share: Double) -> Double {
        sorted()[Swift.max(0, Int((share * Double(count)).rounded(.up)) - 1)]
    }
}
