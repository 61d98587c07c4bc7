import Glibc

let arguments: [String] = Array(CommandLine.arguments.dropFirst())
if arguments.first == "probe" {
    Probe.run(Array(arguments.dropFirst()))
} else {
    let options: Options = Options(arguments)
    let comparisons: [Comparison] = Comparison.all(options).filter(options.includes)
    if comparisons.isEmpty { fail("No row has such words in its name.", status: 2) }
    let results: Results = Results(measuring: comparisons, options: options)
    let report: Report = Report(comparisons, results: results)
    print(options.printsJSON ? report.json : report.table)
}
