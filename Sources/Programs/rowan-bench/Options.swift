import FoundationEssentials
import Glibc

/// What the command line asks for.
struct Options {
    private static let usage: String = """
        Usage: rowan-bench [OPTION…]
        Measures the library beside GTK's own lists. It needs an empty X display to itself.

          --json          Print the rows as one JSON array
          --runs N        Take medians of N runs (5)
          --tiny          Use few items and frames, only to see that everything runs
          --only WORDS    Measure the rows with these words in their name; may be repeated
          --gtk4 PROGRAM  Add the rows that need Tests/Benchmarks/gtk4-list.c, built
          --photos FOLDER Add the rows on the Photos window, showing this folder
          --tasks FILE    Add the rows on the Tasks window, showing a copy of this store
          --lists FILE    Add the rows on changing place, in a copy of this store
          --few FILE      Set those beside the same in a copy of this smaller store
          --marks         Add the rows on marking pictures and on finding like ones
          --large FOLDER  Add the rows on the catalog, over this folder from make-library
          --small FOLDER  Set those beside the same over this smaller one; both are needed
        """

    private(set) var printsJSON: Bool = false
    private(set) var runs: Int = 5
    private(set) var isTiny: Bool = false
    private(set) var includesMarks: Bool = false
    private(set) var gtk4: String?
    private(set) var photos: String?
    private(set) var tasks: String?
    private(set) var lists: String?
    private(set) var few: String?
    private(set) var largeLibrary: String?
    private(set) var smallLibrary: String?
    private var filters: [String] = []

    init(_ arguments: [String]) {
        var rest: ArraySlice<String> = arguments[...]
        while let option: String = rest.popFirst() {
            func value() -> String {
                guard let value: String = rest.popFirst() else {
                    fail("\(option) needs a value.", status: 2)
                }
                return value
            }
            switch option {
            case "--json": printsJSON = true
            case "--runs": runs = Int(value()) ?? 0
            case "--tiny": isTiny = true
            case "--marks": includesMarks = true
            case "--only": filters.append(value())
            case "--gtk4": gtk4 = value()
            case "--photos": photos = value()
            case "--tasks": tasks = value()
            case "--lists": lists = value()
            case "--few": few = value()
            case "--large": largeLibrary = value()
            case "--small": smallLibrary = value()
            case "--help":
                print(Self.usage)
                exit(0)
            default: fail("Unknown option \(option)\n\(Self.usage)", status: 2)
            }
        }
        if runs < 1 { fail("--runs needs a number from 1 up.", status: 2) }
    }

    func includes(_ comparison: Comparison) -> Bool {
        filters.isEmpty || filters.contains { comparison.work.firstRange(of: $0) != nil }
    }
}

func say(_ message: String) {
    let line: String = message + "\n"
    _ = write(STDERR_FILENO, line, line.utf8.count)
}

func fail(_ message: String, status: Int32 = 1) -> Never {
    say("rowan-bench: " + message)
    exit(status)
}
