import Foundation
import PhotoMedia
import PhotoSamples
import Platform
import TestSupport
import Testing

struct SampleTests {
    @Test func thereAreThirtyTwoDifferentSamples() throws {
        let folder = try ScratchFolder()
        try SamplePictures.write(to: folder.path, width: 80)
        let paths = try FileManager.default.contentsOfDirectory(atPath: folder.path).map {
            folder[$0]
        }
        #expect(
            paths.allSatisfy { PhotoMetadata(reading: BytePath($0))?.size == PixelSize(80, 60) })
        #expect(Set(paths.map(FileManager.default.contents)).count == 32)
    }
}
