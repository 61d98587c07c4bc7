import PhotoMedia
import Platform

/// A picture file that a scan found.
package struct FileEntry: Sendable {
    package let path: BytePath
    package let stamp: FileStamp
}
