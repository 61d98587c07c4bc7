import GtkWidgets
import PhotoCore
import Platform
import WindowKit

/// What can be done with the selected pictures, or with the one in the viewer.
@MainActor
final class FileActions {
    /// Finding the files of so many takes long enough to be said.
    private static let manyPictures: Int = 20000

    let copy: Action = Action(tr("Copy"), shortcuts: ["<Control>c"])
    let openWith: Action = Action(tr("Open With…"), shortcuts: ["<Control><Shift>o"])
    let openRaw = Action(tr("Open RAW With…"))
    let showInFolder: Action = Action(tr("Show in Folder"), shortcuts: ["<Control><Alt>o"])
    let trash: Action = Action(tr("Move to Trash"), shortcuts: ["Delete", "KP_Delete"])
    let undo: Action = Action(tr("Undo Move to Trash"), shortcuts: ["<Control>z"], isEnabled: false)
    /// The question that is on show, if any.
    private(set) weak var question: Dialog?
    private let browser: PhotoBrowser
    private weak var window: AppWindow?
    private let history: TrashHistory = TrashHistory()
    private var undoCount: Int = 0 { didSet { undo.isEnabled = undoCount > 0 } }
    private var isTrashing: Bool = false

    init(browser: PhotoBrowser, window: AppWindow) {
        self.browser = browser
        self.window = window
        connect(copy) { $0.copy($1) }
        connect(openRaw) { $0.open($1.rawFiles) }
        connect(openWith) { $0.open($1.paths) }
        connect(showInFolder) { $0.show($1.paths) }
        connect(trash) { $0.askOrTrash($1) }
        undo.handler = { [weak self] in self?.restore() }
    }

    var menuGroups: [[Action]] {
        [[openWith] + (browser.isAtRawPair ? [openRaw] : []) + [showInFolder, copy], [trash]]
    }

    /// For when the pictures that it is about are no longer shown.
    func withdrawQuestion() { question?.destroy() }

    private func connect(_ action: Action, to handler: @escaping (FileActions, FileTargets) -> Void)
    {
        action.handler = { [weak self] in
            guard let self else { return }
            let cancellation = Cancellation()
            let isSlow: Bool = browser.targetCount >= Self.manyPictures
            if isSlow {
                window?.toast.show(
                    trn("Finding %'d picture…", "Finding %'d pictures…", browser.targetCount),
                    button: tr("Cancel"), action: cancellation.cancel)
            }
            browser.withTargets(until: cancellation) { [weak self] targets in
                guard let self, window?.isDestroyed == false else { return }
                if isSlow { window?.toast.dismiss() }
                handler(self, targets)
            }
        }
    }

    private func tell(_ message: String) { window?.toast.show(message) }

    private func open(_ paths: [BytePath]) {
        guard let window else { return }
        OtherPrograms.open(paths, over: window) { [weak self] in
            self?.tell(tr("Can’t start the program: %s", $0))
        }
    }

    private func show(_ paths: [BytePath]) {
        OtherPrograms.show(paths, in: paths[0].parent) { [weak self] in
            self?.tell(tr("Can’t start a file manager: %s", $0))
        }
    }

    private func copy(_ targets: FileTargets) {
        let files: [BytePath] = targets.allFiles
        Clipboard.copy(files: files)
        let count: Int = targets.paths.count
        tell(
            Self.text(
                trn("Copied %'d picture", "Copied %'d pictures", count),
                withMore: files.count - count))
    }

    private static func text(_ message: String, withMore count: Int) -> String {
        // TRANSLATORS: the text is such as “3 pictures moved to the trash”.
        count == 0
            ? message
            : trn("%2$s, with %1$'d more file", "%2$s, with %1$'d more files", count, message)
    }

    private func askOrTrash(_ targets: FileTargets) {
        guard let window, question?.isDestroyed != false else { return }
        let paths: [BytePath] = targets.paths
        guard !isTrashing else { return tell(tr("Pictures are still being moved to the trash.")) }
        guard TrashHistory.needsConsent(count: paths.count, isAnyInView: targets.isAnyInView) else {
            return trash(targets)
        }
        let heading: String =
            paths.count == 1
            ? tr("Move “%s” to the Trash?", paths[0].displayName.shortenedInMiddle)
            : trn("Move %'d Picture to the Trash?", "Move %'d Pictures to the Trash?", paths.count)
        let dialog = Dialog(
            over: window, heading: heading,
            message: tr("You can undo this until the window is closed."))
        let cancel: Widget = dialog.addButton(tr("Cancel"), role: .cancel)
        dialog.addButton(tr("Move to Trash"), role: .destructive) { [weak self] in
            self?.trash(targets)
        }
        cancel.focus()
        dialog.present()
        question = dialog
    }

    private func trash(_ targets: FileTargets) {
        let paths: [BytePath] = targets.paths
        isTrashing = true
        let cancellation: Cancellation = Cancellation()
        history.trash(paths, companions: targets.companions, cancellation: cancellation) {
            [weak window] done in
            window?.toast.show(
                tr("Moving to the trash: %'d of %'d", done, paths.count), button: tr("Cancel"),
                action: cancellation.cancel)
        } done: { [weak self] report in
            guard let self else { return }
            isTrashing = false
            finish(report, areBack: false, failureHeading: tr("Can’t Move to Trash"))
            guard let first: BytePath = report.moved.first else { return }
            undoCount += 1
            let message: String =
                report.moved.count == 1
                ? tr("“%s” moved to the trash", first.displayName)
                : trn(
                    "%'d picture moved to the trash", "%'d pictures moved to the trash",
                    report.moved.count)
            let whole: String = Self.text(message, withMore: report.companions.count)
            self.window?.toast.show(whole) { [weak self] in self?.undo.perform() }
        }
    }

    private func restore() {
        undoCount -= 1
        history.undo { [weak self] report in
            self?.finish(report, areBack: true, failureHeading: tr("Can’t Undo"))
            // They may lie in another folder than the one shown, or be left out by a search.
            guard let first: BytePath = report.moved.first else { return }
            self?.tell(
                report.moved.count == 1
                    ? tr("“%s” is back in “%s”", first.displayName, first.parent.displayName)
                    : trn(
                        "%'d picture is back where it was", "%'d pictures are back where they were",
                        report.moved.count))
        }
    }

    private func finish(_ report: TrashHistory.Report, areBack: Bool, failureHeading: String) {
        guard let window, !window.isDestroyed else { return }
        window.toast.dismiss()
        if areBack {
            browser.filesCameBack(report.moved, companions: report.companions)
        } else {
            browser.filesWereTrashed(report.moved, companions: report.companions)
        }
        if let failure: TrashedFile.Failure = report.failure {
            window.showError(failureHeading, failure)
        }
    }
}
