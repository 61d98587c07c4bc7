import GtkWidgets
import Platform

extension FileChooser {
    /// Opens in the folder of the last import or export.
    func present(remembering settings: Settings, _ handler: @escaping (FileLocation) -> Void) {
        let key: String = "transfer-folder"
        start(in: FileLocation(bytes: Array((settings[string: key] ?? Folders.home).utf8)))
        present { file in
            settings[string: key] = file.path.lastIndex(of: "/").map { String(file.path[...$0]) }
            handler(file)
        }
    }
}
