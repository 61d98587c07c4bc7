import PhotoMedia

/// The facts of one folder's pictures, each under a number. 0 stands for none.
struct FactTable {
    private(set) var all: [Facts] = [Facts()]
    /// Filled when the first is added.
    private var numbers: [Facts: UInt16] = [:]

    init() {}

    init(bytes: UnsafeRawBufferPointer) {
        all += bytes.split(separator: Facts.end).map(Facts.init(bytes:))
    }

    var bytes: [UInt8] { all.dropFirst().flatMap { $0.bytes + [Facts.end] } }

    subscript(number: UInt16) -> Facts { all[Int(number)] }

    /// It is 0 too once the table is full.
    mutating func number(of facts: Facts) -> UInt16 {
        if facts == all[0] { return 0 }
        if numbers.isEmpty { numbers = Dictionary(zip(all, 0...UInt16.max)) { first, _ in first } }
        if let known: UInt16 = numbers[facts] { return known }
        guard let next = UInt16(exactly: all.count) else { return 0 }
        all.append(facts)
        numbers[facts] = next
        return next
    }
}
