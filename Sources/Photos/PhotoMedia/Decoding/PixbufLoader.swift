import CGdkPixbuf
import Platform

/// One run of a GdkPixbuf loader. The loader is chosen by name, so that a file can never reach
/// one that Rowan does not mean to use, such as SVG's.
final class PixbufLoader {
    private let loader: UnsafeMutablePointer<GdkPixbufLoader>
    private var isClosed: Bool = false

    init(_ format: PictureFormat, names: [String]? = nil) throws(PictureProblem) {
        for name in names ?? format.loaders {
            var error: UnsafeMutablePointer<GError>?
            defer { g_clear_error(&error) }
            if let loader = gdk_pixbuf_loader_new_with_type(name, &error) {
                self.loader = loader
                return
            }
        }
        throw .missingLoader(format)
    }

    deinit {
        _ = close()
        g_object_unref(loader)
    }

    /// Decodes a small picture that is in memory, unless it proves larger than `limit` a side.
    static func decode(_ bytes: [UInt8], as format: PictureFormat, limit: Int) -> Pixbuf? {
        typealias Handler =
            @convention(c) (
                UnsafeMutablePointer<GdkPixbufLoader>?, Int32, Int32, UnsafeMutableRawPointer?
            ) -> Void
        let refuseLarge: Handler = { loader, width, height, limit in
            if max(width, height) > Int(bitPattern: limit) {
                gdk_pixbuf_loader_set_size(loader, 0, 0)
            }
        }
        guard !bytes.isEmpty, let run: PixbufLoader = try? PixbufLoader(format) else { return nil }
        g_signal_connect_data(
            run.loader, "size-prepared", unsafeBitCast(refuseLarge, to: GCallback.self),
            UnsafeMutableRawPointer(bitPattern: limit), nil, GConnectFlags(0))
        return run.write(bytes) && run.close() ? run.pixbuf : nil
    }

    func setSize(_ size: PixelSize) {
        gdk_pixbuf_loader_set_size(loader, Int32(size.width), Int32(size.height))
    }

    /// Decodes all of `file`, a piece at a time so that it can stop between them.
    func load(_ file: OpenFile, cancellation: Cancellation?) throws(PictureProblem) {
        let piece: Int = 1 << 16
        for offset in stride(from: 0, to: file.stamp.size, by: piece) {
            if cancellation?.isCancelled == true { throw .cancelled }
            guard write(file.read(at: offset, count: piece)) else { throw .damaged }
        }
        guard close() else { throw .damaged }
    }

    /// Nil for some damaged files, though no step reported an error.
    var pixbuf: Pixbuf? { Pixbuf(sharing: gdk_pixbuf_loader_get_pixbuf(loader)) }

    /// The GdkPixbufAnimation, which this object owns.
    var animation: OpaquePointer? { gdk_pixbuf_loader_get_animation(loader) }

    private func write(_ bytes: [UInt8]) -> Bool {
        var error: UnsafeMutablePointer<GError>?
        defer { g_clear_error(&error) }
        // A failed write closes the loader.
        isClosed = gdk_pixbuf_loader_write(loader, bytes, gsize(bytes.count), &error) == 0
        return !isClosed
    }

    private func close() -> Bool {
        guard !isClosed else { return false }
        isClosed = true
        var error: UnsafeMutablePointer<GError>?
        defer { g_clear_error(&error) }
        return gdk_pixbuf_loader_close(loader, &error) != 0
    }
}
