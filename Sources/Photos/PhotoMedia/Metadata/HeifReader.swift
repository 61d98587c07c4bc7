import CHeif

/// Lets libheif read an `OpenFile`. By itself it would take a failed read for damage.
final class HeifReader {
    private let cursor: FileCursor
    private let functions: UnsafeMutablePointer<heif_reader> = .allocate(capacity: 1)

    init(_ file: OpenFile) {
        cursor = FileCursor(file)
        var table = heif_reader()
        table.reader_api_version = 1
        table.get_position = { Int64(FileCursor.behind($0).position) }
        table.read = { target, count, data in
            let cursor: FileCursor = FileCursor.behind(data)
            let end: Int = cursor.position + count
            guard count >= 0, cursor.position >= 0, end <= cursor.file.stamp.size else { return 1 }
            // libheif aborts if a read inside the file fails. It gets zeros, and `checkReads` throws.
            let bytes: ArraySlice<UInt8> =
                cursor.read(count) ?? ArraySlice(repeating: 0, count: count)
            cursor.position = end
            UnsafeMutableRawBufferPointer(start: target, count: count).copyBytes(from: bytes)
            return 0
        }
        table.seek = { position, data in
            FileCursor.behind(data).position = Int(position)
            return 0
        }
        table.wait_for_file_size = { size, data in
            size <= FileCursor.behind(data).file.stamp.size
                ? heif_reader_grow_status_size_reached : heif_reader_grow_status_size_beyond_eof
        }
        functions.initialize(to: table)
    }

    deinit { functions.deallocate() }

    /// The context goes on using this reader, which must outlive it.
    func read(into context: OpaquePointer) -> heif_error {
        heif_context_read_from_reader(
            context, functions, Unmanaged.passUnretained(cursor).toOpaque(), nil)
    }
}

extension FileCursor {
    fileprivate static func behind(_ data: UnsafeMutableRawPointer?) -> FileCursor {
        Unmanaged<FileCursor>.fromOpaque(data!).takeUnretainedValue()
    }
}
