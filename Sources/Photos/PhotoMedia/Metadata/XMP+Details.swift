/// When and where a picture was taken.
extension XMP {
    func captureDate(as source: DateSource) -> PhotoDate? {
        date(.exif, "DateTimeOriginal", source) ?? date(.photoshop, "DateCreated", source)
    }

    func createDate(as source: DateSource) -> PhotoDate? { date(.basic, "CreateDate", source) }

    /// Any offset that the date had stays.
    func setCaptureDate(_ time: WallTime, milliseconds: Int) {
        let fraction: String =
            milliseconds == 0 ? "" : "." + String(milliseconds + 1000).dropFirst()
        let clock: Substring = text(.exif, "DateTimeOriginal")?.drop { $0 != "T" } ?? ""
        let written: String = time.description + fraction + clock.drop { !"+-Z".contains($0) }
        set(.exif, "DateTimeOriginal", to: written)
        set(.photoshop, "DateCreated", to: written)
        set(.basic, "CreateDate", to: written)
    }

    /// For a new sidecar, which will be read in place of the other.
    func copyPlace(from other: XMP) {
        let properties: [(Schema, String)] = [
            (.exif, "GPSLatitude"), (.exif, "GPSLongitude"), (.iptc, "Location"),
            (.photoshop, "City"), (.photoshop, "State"), (.photoshop, "Country"),
        ]
        for (schema, name) in properties { set(schema, name, to: other.text(schema, name)) }
    }

    /// Adobe's programs note which of the files of one name a sidecar is for.
    var intendedExtension: String? { text(.photoshop, "SidecarForExtension") }

    /// From the spot to the country.
    var placeNames: [String] {
        ([text(.iptc, "Location")] + ["City", "State", "Country"].map { text(.photoshop, $0) })
            .compactMap { $0 }
    }

    var coordinates: Coordinates? {
        Coordinates(latitude: degrees("GPSLatitude"), longitude: degrees("GPSLongitude"))
    }

    private func date(_ schema: Schema, _ name: String, _ source: DateSource) -> PhotoDate? {
        text(schema, name).flatMap { PhotoDate(written: $0, source: source) }
    }

    /// Written as `51,25.014N` or `51,25,1N`.
    private func degrees(_ name: String) -> Double? {
        guard let text: String = text(.exif, name), let side: Character = text.last, side.isLetter
        else { return nil }
        return Coordinates.degrees(
            text.dropLast().split(separator: ",").map { Double($0) ?? .nan },
            isNegative: "SW".contains(side))
    }
}
