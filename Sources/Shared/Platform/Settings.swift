import CGLib
import Dispatch
import Glibc

/// Small preferences in one key file. A missing, damaged or unwritable file only costs them.
///
/// Changes stay in memory until they are saved.
package final class Settings {
    private static let group: String = "Settings"
    private static let writer: DispatchQueue = DispatchQueue(label: "Settings")
    private let file: OpaquePointer = g_key_file_new()
    private let path: String?
    private var hasChanges: Bool = false {
        didSet { if hasChanges { changeHandler?() } }
    }

    /// Called whenever a value is about to change.
    package var changeHandler: (() -> Void)?

    /// The settings in `NAME.ini` in the config folder.
    package convenience init(name: String, in folders: Folders) {
        self.init(path: folders.config + "/\(name).ini")
    }

    /// With no path, the settings are never stored.
    package init(path: String?) {
        self.path = path
        if let path { g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, nil) }
    }

    deinit { g_key_file_unref(file) }

    package subscript(string key: String) -> String? {
        get { String(taking: g_key_file_get_string(file, Self.group, key, nil)) }
        set {
            guard newValue != self[string: key] else { return }
            hasChanges = true
            if let newValue {
                g_key_file_set_string(file, Self.group, key, newValue)
            } else {
                g_key_file_remove_key(file, Self.group, key, nil)
            }
        }
    }

    package subscript(int key: String) -> Int? {
        get { self[string: key].flatMap { Int($0) } }
        set { self[string: key] = newValue?.description }
    }

    package subscript(bool key: String) -> Bool? {
        get { self[string: key].flatMap { Bool($0) } }
        set { self[string: key] = newValue?.description }
    }

    package subscript(strings key: String) -> [String] {
        get {
            var count: gsize = 0
            guard let list = g_key_file_get_string_list(file, Self.group, key, &count, nil) else {
                return []
            }
            defer { g_strfreev(list) }
            return (0..<Int(count)).compactMap { list[$0].map { String(cString: $0) } }
        }
        set {
            guard newValue != self[strings: key] else { return }
            guard !newValue.isEmpty else {
                self[string: key] = nil
                return
            }
            hasChanges = true
            let copies: [UnsafeMutablePointer<CChar>?] = newValue.map { strdup($0) }
            defer { for copy in copies { free(copy) } }
            g_key_file_set_string_list(
                file, Self.group, key, copies.map { UnsafePointer($0) }, gsize(copies.count))
        }
    }

    /// Writes the file whole, if anything changed, and waits for the disk.
    package func save() {
        saveInBackground()
        Self.writer.sync {}
    }

    package func saveInBackground() {
        guard let path, hasChanges, let text = String(taking: g_key_file_to_data(file, nil, nil)),
            let folder = String(taking: g_path_get_dirname(path))
        else { return }
        hasChanges = false
        Self.writer.async {
            try? Folders.create(folder)
            try? WholeFile.write(text.utf8, to: BytePath(path))
        }
    }
}
