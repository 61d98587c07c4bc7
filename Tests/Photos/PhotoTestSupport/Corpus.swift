import Foundation
import Platform

/// A folder of real pictures, which `expected.tsv` in it describes.
package enum Corpus {
    package static let folder = ProcessInfo.processInfo.environment["ROWAN_TEST_PHOTOS"]
        .flatMap { $0.isEmpty ? nil : BytePath($0) }
}

/// A folder of real RAW files, videos and sidecars, which the README in it describes.
package enum MediaCorpus {
    package static let folder = ProcessInfo.processInfo.environment["ROWAN_TEST_MEDIA"]
        .flatMap { $0.isEmpty ? nil : BytePath($0) }
}
