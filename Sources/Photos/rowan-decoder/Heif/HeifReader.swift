import CHeif
import PhotoMedia

/// Lets libheif read an `OpenFile`. By itself it would take a failed read for damage.
final class HeifReader {
    private let cursor: FileCursor
    private let patches: [HeifPatch]
    private let functions: UnsafeMutablePointer<heif_reader> = .allocate(capacity: 1)

    init(_ file: OpenFile, patches: [HeifPatch] = []) {
        cursor = FileCursor(file)
        self.patches = patches
        var table = heif_reader()
        table.reader_api_version = 1
        table.get_position = { Int64(HeifReader.behind($0).cursor.position) }
        table.read = { target, count, data in
            guard count >= 0 else { return 1 }
            let buffer = UnsafeMutableRawBufferPointer(start: target, count: count)
            return HeifReader.behind(data).fill(buffer) ? 0 : 1
        }
        table.seek = { position, data in
            HeifReader.behind(data).cursor.position = Int(position)
            return 0
        }
        table.wait_for_file_size = { size, data in
            size <= HeifReader.behind(data).cursor.file.stamp.size
                ? heif_reader_grow_status_size_reached : heif_reader_grow_status_size_beyond_eof
        }
        functions.initialize(to: table)
    }

    deinit { functions.deallocate() }

    /// The context goes on using this reader, which must outlive it.
    func read(into context: OpaquePointer) -> heif_error {
        heif_context_read_from_reader(
            context, functions, Unmanaged.passUnretained(self).toOpaque(), nil)
    }

    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Bool {
        let start: Int = cursor.position
        guard start >= 0, buffer.count <= cursor.file.stamp.size - start else { return false }
        // libheif aborts if a read inside the file fails. It gets zeros, and `checkReads` throws.
        buffer.copyBytes(
            from: cursor.read(buffer.count) ?? ArraySlice(repeating: 0, count: buffer.count))
        cursor.position = start + buffer.count
        for patch in patches {
            let patched: Range<Int> = patch.offset..<patch.offset + patch.bytes.count
            for offset in patched.clamped(to: start..<cursor.position) {
                buffer[offset - start] = patch.bytes[offset - patch.offset]
            }
        }
        return true
    }

    private static func behind(_ data: UnsafeMutableRawPointer?) -> HeifReader {
        Unmanaged<HeifReader>.fromOpaque(data!).takeUnretainedValue()
    }
}
