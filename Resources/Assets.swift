/// The files of this folder that are compiled into the program, so that it needs none on disk.
package enum Assets {
    package static var styleSheet: [UInt8] {
        PackageResources.common_css + PackageResources.photos_css + PackageResources.tasks_css
    }

    package static var icon: [UInt8] { PackageResources.rowan_svg }
}
