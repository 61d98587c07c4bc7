import GtkWidgets
import PhotoMedia
import Platform
import WindowKit

/// Shows a spot in the user's map program.
@MainActor
enum MapProgram {
    /// With no such program it offers the web, which is not told where the user was unless asked.
    static func show(_ spot: Coordinates, over window: AppWindow) {
        OtherPrograms.open(uri: spot.uri, over: window) { _ in
            window.toast.show(tr("No map program is installed."), button: tr("Open in Browser")) {
                [weak window] in
                guard let window else { return }
                OtherPrograms.open(uri: spot.webAddress, over: window) {
                    window.toast.show(tr("Can’t start the program: %s", $0))
                }
            }
        }
    }
}
