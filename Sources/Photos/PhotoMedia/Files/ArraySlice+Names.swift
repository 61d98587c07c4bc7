import Platform

/// The parts of a file's name.
extension ArraySlice<UInt8> {
    /// All before the last dot.
    package var stem: ArraySlice<UInt8> { self[..<(lastIndex(of: UInt8(ascii: ".")) ?? endIndex)] }

    /// All after the last dot.
    package var lowercasedExtension: [UInt8] {
        self[stem.endIndex...].dropFirst().map(\.asciiLowercased)
    }
}
