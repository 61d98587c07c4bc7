import Testing

@testable import PhotoCore

struct SidecarIndexTests {
    func sidecars(of picture: String, among names: [String], others: [String] = []) -> [String] {
        SidecarIndex(
            names.map { Array($0.utf8) }, pictures: ([picture] + others).map { Array($0.utf8) }
        )
        .sidecars(of: Array(picture.utf8)).map { String(decoding: $0, as: UTF8.self) }
    }

    static let long = "Screenshot_20210309-081500_Some Application Name"

    @Test(arguments: [
        ("IMG.JPG", "IMG.jpg.XMP"), ("a.b.cr2", "a.b.xmp"), ("IMG.jpg", "IMG_01.jpg.xmp"),
        ("IMG_1234.HEIC", "IMG_1234.AAE"),
        ("IMG_1234.HEIC", "IMG_O1234.aae"), ("a.jpg", "a.jpg.json"),
        ("a.jpg", "a.jpg.supplemental-metadata.json"),
        ("PXL_20231006_063000139.jpg", "PXL_20231006_063000139.jpg.supplemental-metada.json"),
        ("a.jpg", "a.jpg..json"), ("IMG(1).JPG", "IMG.JPG(1).json"),
        ("IMG(1).JPG", "IMG(1).JPG.json"),
        ("IMG(12).JPG", "IMG.JPG.supplemental-metadata(12).json"), ("a-edited.jpg", "a.jpg.json"),
        ("a-modifié(1).jpg", "a.jpg.suppl(1).json"), (long + ".png", long.prefix(46) + ".json"),
        (long + "(1).png", long.prefix(46) + "(1).json"),
        (String(repeating: "é", count: 50) + ".jpg", String(repeating: "é", count: 46) + ".json"),
    ])
    func itGoesWithItsPicture(picture: String, sidecar: String) {
        #expect(sidecars(of: picture, among: [sidecar, "other.xmp", "metadata.json"]) == [sidecar])
    }

    @Test(arguments: [
        ("IMG.jpg", "IMG.png.xmp"), ("IMG.jpg", "IMG1.xmp"), ("IMG.jpg", "IMG_01.xmp"),
        ("a.jpg", "a.json"),
        ("IMG.JPG", "IMG.JPG(1).json"), ("IMG(1).JPG", "IMG.JPG.json"),
        ("a.jpg", "a.jpg.labels.json"),
        (long + ".png", long + ".json"),
    ])
    func itIsAnothersOrNobodys(picture: String, sidecar: String) {
        #expect(sidecars(of: picture, among: [sidecar]) == [])
    }

    @Test func theLongNameIsReadFirst() {
        #expect(
            sidecars(of: "a.jpg", among: ["a.xmp", "a.jpg.xmp", "a_01.jpg.xmp"]) == [
                "a.jpg.xmp", "a.xmp", "a_01.jpg.xmp",
            ])
    }

    @Test func anEditedIPhonePictureHasBothItsFiles() {
        #expect(
            sidecars(of: "IMG_1.HEIC", among: ["IMG_1.AAE", "IMG_O1.AAE"]) == [
                "IMG_1.AAE", "IMG_O1.AAE",
            ])
    }

    @Test func aPictureWithALikeNameKeepsItsOwn() {
        #expect(sidecars(of: "a.jpg", among: ["a_01.jpg.xmp"], others: ["a_01.jpg"]) == [])
        #expect(
            sidecars(of: "a.jpg", among: ["A.jpg.xmp", "a.jpg.xmp"], others: ["A.jpg"]) == [
                "a.jpg.xmp"
            ])
    }
}
