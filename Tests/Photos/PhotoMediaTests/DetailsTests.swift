import PhotoTestSupport
import Platform
import Testing

@testable import PhotoMedia

struct DetailsTests {
    func details(_ path: BytePath, sidecars: [BytePath] = []) throws -> LoadedPicture {
        try LoadedPicture(path, sidecars: sidecars, fitting: PixelSize(square: 32))
    }

    @Test(arguments: ["a.jpg", "a.tif", "a.dng"])
    func exifGivesACaptionAndASpot(name: String) throws {
        let album = try Album()
        let bytes =
            name == "a.dng" ? RawSample.small() : plain(red, as: name == "a.jpg" ? "jpeg" : "tiff")
        let path = try album.tag(
            album.add(name, bytes), "-ImageDescription=Fish & <b>chips</b>", "-GPSLatitude=33.8568",
            "-GPSLatitudeRef=S",
            "-GPSLongitude=151.2153", "-GPSLongitudeRef=E")
        let found = try details(path)
        #expect(
            found.metadata.marks.caption == "Fish & <b>chips</b>"
                && found.details.coordinates?.uri == "geo:-33.85680,151.21530")
    }

    @Test func whatACameraWritesByItselfIsNeitherCaptionNorSpot() throws {
        let album = try Album()
        let found = try details(
            album.tag(
                album.add("a.jpg"), "-ImageDescription=OLYMPUS DIGITAL CAMERA   ", "-GPSLatitude=0",
                "-GPSLongitude=0"))
        #expect(found.metadata.marks.caption == nil && found.details.coordinates == nil)
    }

    @Test func iptcGivesWayToXMPAndThatToASidecar() throws {
        let album = try Album()
        let path = try album.tag(
            album.add("a.jpg"), "-IPTC:Caption-Abstract=Café", "-IPTC:Keywords=Frost",
            "-IPTC:Keywords=Yard",
            "-IPTC:City=Tromsø", "-IPTC:Country-PrimaryLocationName=Norway")
        let old = try details(path)
        #expect(
            old.metadata.marks.caption == "Café"
                && old.metadata.marks.tags.map(\.description) == ["Frost", "Yard"]
                && old.details.placeName == "Tromsø, Norway")
        try album.tag(
            path, "-XMP:Description=雪", "-XMP:Subject=Snow", "-XMP:GPSLatitude=69.65 N",
            "-XMP:GPSLongitude=18.96 W")
        let new = try details(path)
        #expect(
            new.metadata.marks.caption == "雪"
                && new.metadata.marks.tags.map(\.description) == ["Snow"]
                && new.details.coordinates?.uri == "geo:69.65000,-18.96000")
        let sidecar = album.add(
            "a.xmp",
            text: xmp("", "<dc:subject><rdf:Bag><rdf:li>Ice</rdf:li></rdf:Bag></dc:subject>"))
        let beside = try details(path, sidecars: [sidecar])
        #expect(
            beside.metadata.marks.caption == "雪"
                && beside.metadata.marks.tags.map(\.description) == ["Ice"])
    }

    @Test func takeoutFillsInWhatTheFileLacks() throws {
        let album = try Album()
        let notes = album.add(
            "a.json",
            text: #"{"description": "Pier", "geoData": {"latitude": 50.8, "longitude": -0.1}}"#)
        let found = try details(album.add("a.jpg"), sidecars: [notes])
        #expect(
            found.metadata.marks.caption == "Pier"
                && found.details.coordinates?.text == "50.80000° N, 0.10000° W")
    }

    @Test func lengthsAreWrittenAsOnAPlayer() {
        #expect(
            [0, 7, 754, 3723].map(CameraWords.duration) == ["0:00", "0:07", "12:34", "1:02:03"])
    }
}
