/// Fields of a binary header. What lies past the end reads as zero, so no file can cause a trap.
extension [UInt8] {
    func number(at offset: Int, size: Int, bigEndian: Bool = true) -> Int {
        guard offset >= 0, offset + size <= count else { return 0 }
        var value: Int = 0
        for index in 0..<size {
            value = value &<< 8 | Int(self[offset + (bigEndian ? index : size - 1 - index)])
        }
        return value
    }

    func little(at offset: Int, size: Int) -> Int {
        number(at: offset, size: size, bigEndian: false)
    }

    func has(_ text: String, at offset: Int = 0) -> Bool {
        dropFirst(offset).starts(with: text.utf8)
    }
}
