import Foundation
import PhotoMedia
import Platform
import TestSupport

package struct ToolFailure: Error { let message: String }

/// Runs a program that writes or reads a test's files, independently of Rowan.
@discardableResult
package func tool(_ name: String, _ arguments: [String]) throws -> String {
    let outcome = try ScratchHome().run("/usr/bin/" + name, arguments)
    guard outcome.status == 0 else { throw ToolFailure(message: name + ": " + outcome.errors) }
    return outcome.output
}

package func contents(of path: BytePath) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: path.description)))
}

extension Album {
    package func path(_ name: String) -> BytePath { root.appending(name) }

    @discardableResult
    package func add(_ name: String, text: String) -> BytePath { add(name, Array(text.utf8)) }

    /// A JPEG that was taken at that time.
    @discardableResult
    package func add(_ name: String, taken: String) -> BytePath {
        add(name, plain(red, 60, 40).with(exifBlock(taken: taken)))
    }

    /// Has ExifTool write tags into a file.
    @discardableResult
    package func tag(_ path: BytePath, _ tags: String...) throws -> BytePath {
        try tool("exiftool", ["-q", "-m", "-overwrite_original"] + tags + [path.description])
        return path
    }

    /// A video of 320 × 240 that shows red, green, blue and white quarters. `options` are FFmpeg's.
    @discardableResult
    package func addVideo(_ name: String, seconds: Double = 1, _ options: String...) throws
        -> BytePath
    {
        let still = add(
            "../still.png",
            quarters([red, green, blue, white], 320, 240).encoded(as: "png", options: [:])!)
        let input = ["-loop", "1", "-r", "25", "-t", "\(seconds)", "-i", still.description]
        try tool(
            "ffmpeg",
            ["-y", "-v", "error"] + input + ["-pix_fmt", "yuv420p"] + options + [self[name]])
        return path(name)
    }

    /// A video with a tone, which shows each of the colours for `seconds`.
    @discardableResult
    package func addVideo(_ name: String, colours: [String], seconds: Double, _ options: String...)
        throws -> BytePath
    {
        let parts = colours.enumerated().map { "color=\($1):s=320x240:r=20:d=\(seconds)[v\($0)];" }
            .joined()
        let graph =
            parts + colours.indices.map { "[v\($0)]" }.joined()
            + "concat=n=\(colours.count);sine=d=\(seconds * Double(colours.count))"
        try tool(
            "ffmpeg",
            ["-y", "-v", "error", "-filter_complex", graph, "-g", "10"] + options + [self[name]])
        return path(name)
    }

    /// Gives a copy of a video that is to be shown turned anticlockwise.
    package func turn(_ video: BytePath, degrees: Int, as name: String) throws -> BytePath {
        try tool(
            "ffmpeg",
            [
                "-y", "-v", "error", "-i", video.description, "-c", "copy", "-metadata:s:v",
                "rotate=\(degrees)", self[name],
            ])
        return path(name)
    }
}

/// An XMP sidecar with these properties, written as attributes.
package func xmp(_ attributes: String, _ elements: String = "") -> String {
    """
    <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description rdf:about="" xmlns:exif="http://ns.adobe.com/exif/1.0/"
     xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
     \(attributes)>\(elements)</rdf:Description></rdf:RDF></x:xmpmeta>
    """
}
