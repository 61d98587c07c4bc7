import GtkWidgets
import PhotoCore
import PhotoSamples
import Platform
import WindowKit

/// The ways to choose a folder: the dialog, the recent folders, a drop, and the samples.
@MainActor
final class FolderPicker {
    let open: Action = Action(tr("Open Folder…"), shortcuts: ["<Control>o"])
    /// Given the folder or picture that was chosen.
    var pickHandler: (BytePath) -> Void = { _ in }
    /// Called when the samples begin to be drawn, and with the error if that fails.
    var drawingHandler: (SystemError?) -> Void = { _ in }
    private(set) lazy var button: MenuButton = MenuButton(
        iconName: "folder-open-symbolic", name: tr("Folders")
    ) {
        [weak self] in self.map { Menu([$0.open], $0.recent) } ?? Menu()
    }
    /// Where the dialog starts.
    var shownFolder: BytePath?
    private let preferences: PhotoPreferences
    private let folders: Folders

    init(window: AppWindow, preferences: PhotoPreferences, folders: Folders) {
        self.folders = folders
        self.preferences = preferences
        open.handler = { [weak self, weak window] in
            guard let window else { return }
            let chooser: FileChooser = FileChooser(
                over: window, title: tr("Open Folder"), .openFolder)
            chooser.start(in: self?.shownFolder ?? BytePath(Folders.home))
            chooser.present { self?.pick($0) }
        }
        window.onFileDrop { [weak self] in
            if let first: BytePath = $0.first { self?.pick(first) }
        }
    }

    func makeSuggestions() -> [Button] {
        [
            Button(open.title) { [weak open] in open?.perform() },
            Button(tr("Show Sample Pictures")) { [weak self] in self?.pickSamples() },
        ]
    }

    func pickSamples() {
        drawingHandler(nil)
        SamplePictures.draw(in: folders) { [weak self] result in
            switch result {
            case .success(let folder): self?.pickHandler(folder)
            case .failure(let error): self?.drawingHandler(error)
            }
        }
    }

    private func pick(_ location: BytePath) { pickHandler(BytePath(resolving: location.bytes)) }

    var recent: [Action] {
        let folders: [BytePath] = preferences.recentFolders
        return folders.map { folder in
            let isAmbiguous: Bool = folders.count { $0.name == folder.name } > 1
            let title: String =
                (isAmbiguous ? folder.parent.displayName + "/" : "") + folder.displayName
            return Action(title.shortenedInMiddle) { [weak self] in self?.pickHandler(folder) }
        }
    }
}
