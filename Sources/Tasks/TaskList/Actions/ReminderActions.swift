import Dispatch
import GtkWidgets
import Platform
import TaskCore
import WindowKit

/// The window's part in reminders: it shows them while it is open, and offers to keep them coming
/// once it is closed.
@MainActor
final class ReminderActions {
    private static let offeredKey: String = "offered-reminders-at-login"

    private let entry: LoginEntry
    private weak var window: AppWindow?

    init(_ service: ReminderService, entry: LoginEntry, window: AppWindow) {
        self.entry = entry
        self.window = window
        service.problemHandler = { [weak window] in window?.toast.show($0) }
        service.waitingHandler = { [weak self] in self?.offerOnce() }
    }

    var menuItem: Action {
        let isOn: Bool = entry.isOn
        return Action(tr("Remind With the Window Closed"), kind: .toggle, isOn: isOn) {
            [weak self] in
            self?.setOn(!isOn)
        }
    }

    private func offerOnce() {
        guard let window, window.settings[bool: Self.offeredKey] != true else { return }
        window.settings[bool: Self.offeredKey] = true
        guard !entry.isOn else { return }
        window.toast.show(
            tr("Reminders come only while Rowan runs. Start them at login?"), button: tr("Turn On")
        ) {
            [weak self] in self?.setOn(true)
        }
    }

    private func setOn(_ isOn: Bool) {
        DispatchQueue.global().async { [weak self, entry] in
            let message: String
            do {
                try isOn ? entry.turnOn() : entry.turnOff()
                message =
                    isOn
                    ? tr("Reminders now come with the window closed too.")
                    : tr("Reminders now come only while this window is open.")
            } catch {
                message = "\(error)"
            }
            DispatchQueue.main.async { self?.window?.toast.show(message) }
        }
    }
}
