import PhotoMedia

/// The notes that an AVCHD camcorder puts in the H.264 stream, before a key frame.
enum CamcorderNotes {
    /// Each note is a tag and four bytes. Tag 0x18 has the zone, the year and the month, and 0x19 the
    /// day and the local time, with one decimal digit in each half of a byte.
    static func date(in packet: [UInt8]) -> PhotoDate? {
        guard let mark: Range<Int> = packet.firstRange(of: "MDPM".utf8) else { return nil }
        // H.264 puts a 3 after any two zeros.
        let notes = Array(
            packet[mark.upperBound...].prefix(1400).replacing([0, 0, 3], with: [0, 0]))
        let starts = stride(from: 1, to: notes.count - 4, by: 5).prefix(
            notes.number(at: 0, size: 1))
        guard let day: Int = starts.first(where: { notes[$0] == 0x18 }),
            let time: Int = starts.first(where: { notes[$0] == 0x19 })
        else { return nil }
        let parts: [Int] = (notes[day + 2...day + 4] + notes[time + 1...time + 4]).map {
            Int($0 >> 4) * 10 + Int($0 & 15)
        }
        return WallTime(fields: [parts[0] * 100 + parts[1]] + parts[2...]).flatMap {
            PhotoDate($0, source: .video)
        }
    }
}
