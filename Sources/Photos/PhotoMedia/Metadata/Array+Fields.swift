/// Fields of a binary header. What lies past the end reads as zero, so no file can cause a trap.
extension [UInt8] {
    /// A number of 2⁶⁰ or more reads as just under that, so that sums of a few can't overflow.
    package func number(at offset: Int, size: Int, bigEndian: Bool = true) -> Int {
        guard offset >= 0, offset + size <= count else { return 0 }
        var value: UInt64 = 0
        for index in 0..<size {
            value = value << 8 | UInt64(self[offset + (bigEndian ? index : size - 1 - index)])
        }
        return Int(Swift.min(value, 1 << 60 - 1))
    }

    package func little(at offset: Int, size: Int) -> Int {
        number(at: offset, size: size, bigEndian: false)
    }

    package func has(_ text: String, at offset: Int = 0) -> Bool {
        dropFirst(offset).starts(with: text.utf8)
    }

    /// A field that holds `number`.
    package init(number: Int, size: Int, bigEndian: Bool = true) {
        self = (0..<size).map {
            UInt8(truncatingIfNeeded: number >> (8 * (bigEndian ? size - 1 - $0 : $0)))
        }
    }
}
