import GtkWidgets
import Platform
import WindowKit

/// What the window does while an edit is being stored.
///
/// A key must act on the result of the key before it, so keys wait for an edit. If that is slow,
/// a spinner appears and they go on, acting on what is shown.
@MainActor
final class BusyState {
    private static let longestHoldMilliseconds: Int = 400

    let spinner = Spinner(name: tr("Working"))
    let keys: KeyQueue
    private var timer: ScheduledWork?

    init(window: AppWindow) {
        keys = KeyQueue(for: window)
        spinner.isVisible = false
    }

    func show(isBusy: Bool) {
        timer?.cancel()
        keys.isHolding = isBusy
        guard isBusy else { return spin(false) }
        timer = MainLoop.after(milliseconds: Self.longestHoldMilliseconds) { [weak self] in
            self?.spin(true)
            self?.keys.isHolding = false
        }
    }

    private func spin(_ isOn: Bool) {
        guard !spinner.isDestroyed, spinner.isVisible != isOn else { return }
        spinner.isVisible = isOn
        spinner.isSpinning = isOn
    }
}
