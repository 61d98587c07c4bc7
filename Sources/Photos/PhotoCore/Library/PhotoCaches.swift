import PhotoMedia
import Platform

/// Where the things that can be made again are kept.
package struct PhotoCaches: Sendable {
    package let thumbnails: ThumbnailCache
    let catalogFolder: String

    /// The folder of each `WorkNote`.
    var workNotes: String { catalogFolder + "/work" }

    /// `folder` stands for the desktop's cache folder.
    package init(folder: String) {
        thumbnails = ThumbnailCache(root: BytePath(folder + "/thumbnails"))
        catalogFolder = folder + "/rowan"
    }
}
