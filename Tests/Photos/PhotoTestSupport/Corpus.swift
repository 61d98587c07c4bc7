import Foundation
import Platform

/// A folder of real pictures, which `expected.tsv` in it describes.
package enum Corpus {
    package static let folder = ProcessInfo.processInfo.environment["ROWAN_TEST_PHOTOS"]
        .flatMap { $0.isEmpty ? nil : BytePath($0) }
}
