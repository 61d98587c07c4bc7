import CGLib
import Glibc

/// A command of this program that the desktop starts at login: one file in `autostart`.
package struct LoginEntry: Sendable {
    package let path: BytePath
    private let title: String
    private let command: [String]

    /// `program` is a whole path, so that a build that is not installed starts too.
    package init(
        id: String, title: String, program: String, arguments: [String], in folders: Folders
    ) {
        path = BytePath(folders.config).parent.appending("autostart/\(id).desktop")
        self.title = title
        command = [program] + arguments
    }

    /// A desktop's own settings turn an entry off with a key, and leave the file.
    package var isOn: Bool {
        let file: OpaquePointer = g_key_file_new()
        defer { g_key_file_unref(file) }
        guard path.withCString({ g_key_file_load_from_file(file, $0, G_KEY_FILE_NONE, nil) }) != 0
        else { return false }
        func value(_ key: String) -> String? {
            String(taking: g_key_file_get_value(file, "Desktop Entry", key, nil))
        }
        return value("Hidden") != "true" && value("X-GNOME-Autostart-enabled") != "false"
    }

    /// Also starts the command now.
    package func turnOn() throws(SystemError) {
        let file: OpaquePointer = g_key_file_new()
        defer { g_key_file_unref(file) }
        let keys: KeyValuePairs<String, String> = [
            "Type": "Application", "Name": title, "TryExec": command[0],
            "Exec": command.map(Self.quoted).joined(separator: " "), "NoDisplay": "true",
        ]
        for (key, value) in keys { g_key_file_set_string(file, "Desktop Entry", key, value) }
        try Folders.create(path.parent.description)
        try WholeFile.write(
            (String(taking: g_key_file_to_data(file, nil, nil)) ?? "").utf8, to: path)
        try OwnProgram.start(command)
    }

    package func turnOff() throws(SystemError) {
        guard path.withCString(unlink) == 0 || errno == ENOENT else {
            throw SystemError(errno: errno, context: tr("Can’t remove “%s”", path.description))
        }
    }

    /// As the Desktop Entry specification has it.
    private static func quoted(_ word: String) -> String {
        if word.allSatisfy({ $0.isLetter || $0.isNumber || "/-_.".contains($0) }) { return word }
        return "\""
            + word.map { "\"`$\\".contains($0) ? "\\\($0)" : $0 == "%" ? "%%" : String($0) }
            .joined() + "\""
    }
}
