import PhotoTestSupport
import Platform
import TestSupport
import Testing

@testable import PhotoMedia

struct DateTests {
    func date(of path: BytePath, sidecars: [BytePath] = []) -> String {
        let date = PhotoDate(
            found: PhotoMetadata(reading: path, sidecars: sidecars)?.date, name: path.name,
            modified: 1000)
        return inZone("UTC") { "\(date.time) \(date.source.key)" }
    }

    @Test(arguments: [
        ("datetime-only/digitized.jpg", "2004-05-06T07:08:09 exif"),
        ("datetime-only/ifd0.jpg", "2016-07-08T09:10:11 exif"),
        ("xmp-only/IMG_0101.PNG", "2022-03-04T05:06:07 xmp"),
        ("xmp-only/scan.jpg", "1987-06-05T14:00:00 xmp"),
    ])
    func aFileWithNoOriginalDateHasAnother(name: String, expected: String) {
        #expect(date(of: fixture("cases/" + name)) == expected)
        #expect(PhotoMetadata(reading: fixture("cases/" + name))?.taken == nil)
    }

    /// Each source is added in turn, from the last to the first, and must then win.
    @Test func theSourcesCountInTheirOrder() throws {
        let album = try Album()
        var path = album.add("a.jpg")
        var sidecars: [BytePath] = []
        func expect(
            _ year: Int, _ source: String, sourceLocation: SourceLocation = #_sourceLocation
        ) {
            #expect(
                date(of: path, sidecars: sidecars) == "\(year)-01-02T03:04:05 \(source)",
                sourceLocation: sourceLocation)
        }
        #expect(date(of: path) == "1970-01-01T00:16:40 modified")
        try album.tag(path, "-EXIF:ModifyDate=2001:01:02 03:04:05")
        expect(2001, "exif")
        path = album.add("IMG_20020102_030405.jpg", try contents(of: path))
        expect(2002, "name")
        sidecars = [album.add("a.json", text: #"{"photoTakenTime": {"timestamp": "1041476645"}}"#)]
        expect(2003, "takeout")
        let tags = [
            ("iptc", ["-IPTC:DateCreated=2004:01:02", "-IPTC:TimeCreated=03:04:05+09:00"]),
            ("xmp", ["-XMP:CreateDate=2005:01:02 03:04:05+00:00"]),
            ("exif", ["-EXIF:CreateDate=2006:01:02 03:04:05"]),
            ("xmp", ["-XMP-photoshop:DateCreated=2007:01:02 03:04:05-07:00"]),
            ("xmp", ["-XMP-exif:DateTimeOriginal=2008:01:02 03:04:05Z"]),
            ("exif", ["-EXIF:DateTimeOriginal=2009:01:02 03:04:05"]),
        ]
        for (index, (source, values)) in tags.enumerated() {
            for value in values { try album.tag(path, value) }
            expect(2004 + index, source)
        }
        sidecars.append(
            album.add("a.xmp", text: xmp(#"exif:DateTimeOriginal="2010-01-02T03:04:05""#)))
        expect(2010, "sidecar")
    }

    @Test(arguments: ["turned.tif", "turned.webp", "upright.heic"])
    func otherContainersGiveTheirXMP(name: String) throws {
        let album = try Album()
        let path = try album.tag(
            album.add(name, try contents(of: fixture(name))), "-EXIF:DateTimeOriginal=",
            "-XMP:DateCreated=1999:01:02 03:04:05")
        #expect(date(of: path) == "1999-01-02T03:04:05 xmp")
    }

    @Test(arguments: [
        "0000:00:00 00:00:00", "1970:01:01 00:00:00", "1904:01:01 00:00:00", "2161:01:01 10:00:00",
        "    :  :     :  :  ",
    ])
    func aDateThatIsNotPlausibleGivesWayToTheNext(taken: String) throws {
        let album = try Album()
        #expect(
            date(of: album.add("20190714_101112.jpg", taken: taken)) == "2019-07-14T10:11:12 name")
    }

    @Test(arguments: [
        ("1987", "1987-01-01T00:00:00.0"), ("1987-06", "1987-06-01T00:00:00.0"),
        ("1987:00:00 00:00:00", "1987-01-01T00:00:00.0"),
        ("2020-02-03T04:05+02:00", "2020-02-03T04:05:00.0"),
        ("2020-02-03T04:05:06.78-08:00", "2020-02-03T04:05:06.780"),
        ("2020-02-03T04:05:06.691465Z", "2020-02-03T04:05:06.691"),
        ("20200203T040506", "2020-02-03T04:05:06.0"),
        ("2020-02-30", nil), ("03/02/2020", nil), ("", nil),
    ])
    func aWrittenDateMayStopAnywhere(text: String, expected: String?) {
        #expect(
            PhotoDate(written: text, source: .xmp).map { "\($0.time).\($0.milliseconds)" }
                == expected)
    }

    @Test(arguments: [
        ("IMG_20230526_211114.jpg", "2023-05-26T21:11:14"),
        ("20240128_105420(1).mp4", "2024-01-28T10:54:20"),
        ("PXL_20231006_063000139.MP.jpg", "2023-10-06T15:30:00"),
        ("VID20230526211114.mp4", "2023-05-26T21:11:14"),
        ("IMG-20190714-WA0003.jpg", "2019-07-14T00:00:00"),
        ("IMG-20200913-WA0001.jpg", "2020-09-13T21:26:40"),
        ("Screenshot_20210309-081500.png", "2021-03-09T08:15:00"),
        ("photo_2018-05-06_07-08-09.jpg", "2018-05-06T07:08:09"),
        ("signal-2020-02-03-101500.jpg", "2020-02-03T10:15:00"),
        ("2014-06-15 12.30.45.jpg", "2014-06-15T12:30:45"),
        ("Screenshot 2021-03-09 at 8.15.00\u{202F}PM.png", "2021-03-09T20:15:00"),
        ("WhatsApp Image 2021-03-09 at 12.15.00 AM (2).jpeg", "2021-03-09T00:15:00"),
        ("Bildschirmfoto 2021-03-09 um 08.15.00.png", "2021-03-09T08:15:00"),
        ("1987-06-05 wedding 12.jpg", "1987-06-05T00:00:00"),
        ("IMG_20230526_991114.jpg", "2023-05-26T00:00:00"),
        ("IMG_20231332_101010.jpg", nil), ("DSC_0001.jpg", nil), ("120190714.jpg", nil),
        ("2019071412.jpg", nil),
        ("19120304.jpg", nil), ("21500101_101010.jpg", nil), ("2019-07_14.jpg", nil),
        ("1920x1080.png", nil),
    ])
    func aNameGivesItsDate(name: String, expected: String?) {
        let found = inZone("Asia/Tokyo") {
            PhotoDate(name: ArraySlice(name.utf8), modified: 1_600_000_000)?.time.description
        }
        #expect(found == expected)
    }

    @Test func aSidecarThatRepeatsTheDateKeepsTheFraction() throws {
        let album = try Album()
        let sidecar = album.add("a.xmp", text: xmp(#"exif:DateTimeOriginal="2024-06-01T10:00:00""#))
        let date = PhotoMetadata(reading: fixture("cases/burst/IMG_0101.jpg"), sidecars: [sidecar])?
            .date
        #expect(date?.source == .sidecar && date?.milliseconds == 100)
    }

    @Test func lightroomsSidecarForANamesakeIsNotRead() throws {
        let album = try Album()
        let path = album.add("a.jpg", taken: "2023:01:02 03:04:05")
        let attributes =
            #"xmlns:p="http://ns.adobe.com/photoshop/1.0/" p:SidecarForExtension="CR2" p:DateCreated="2019-01-01""#
        let sidecars = [album.add("a.xmp", text: xmp(attributes))]
        #expect(date(of: path, sidecars: sidecars) == "2019-01-01T00:00:00 sidecar")
        let raw = album.add("a.cr2", RawSample.small())
        #expect(date(of: path, sidecars: sidecars) == "2023-01-02T03:04:05 exif")
        #expect(date(of: raw, sidecars: sidecars) == "2019-01-01T00:00:00 sidecar")
    }

    @Test func aSidecarThatDoesNotParseSaysNothing() throws {
        let album = try Album()
        let deep =
            String(repeating: "<dc:a>", count: 200_000)
            + String(repeating: "</dc:a>", count: 200_000)
        let path = album.add("a.jpg", taken: "2009:01:02 03:04:05")
        for text in ["", "<x:xmpmeta", "[1]", #"{"photoTakenTime": 5}"#, xmp("", deep)] {
            let sidecars = ["a.xmp", "a.json"].map { album.add($0, text: text) }
            #expect(date(of: path, sidecars: sidecars) == "2009-01-02T03:04:05 exif")
        }
    }
}
