import GtkWidgets
import Platform

/// A bar and a Cancel button, which appear only if the work turns out to be long.
@MainActor
final class ProgressDialog {
    let work: WorkProgress = WorkProgress()
    private(set) var dialog: Dialog?
    private let bar: ProgressBar
    private var timer: ScheduledWork?

    init(over parent: Widget, title: String) {
        bar = ProgressBar(name: title)
        bar.setMargin(24)
        var ticks: Int = 0
        timer = MainLoop.every(milliseconds: 100) { [weak self, weak parent] in
            guard let self, let parent, !parent.isDestroyed, !work.cancellation.isCancelled else {
                return false
            }
            ticks += 1
            if ticks == 3 { present(over: parent, title: title) }
            bar.fraction = work.fraction
            return true
        }
    }

    func close() {
        timer?.cancel()
        dialog?.destroy()
    }

    private func present(over parent: Widget, title: String) {
        dialog = Dialog(over: parent, title: title, content: bar, width: 360)
        dialog?.addButton(tr("Cancel"), role: .cancel) { [work] in work.cancellation.cancel() }
        dialog?.present()
    }
}
