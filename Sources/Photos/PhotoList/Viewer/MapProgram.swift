import GtkWidgets
import PhotoMedia
import Platform
import WindowKit

/// Shows a spot in the user's map program.
@MainActor
enum MapProgram {
    /// With no such program it offers the web, which is not told where the user was unless asked.
    static func show(_ spot: Coordinates, over window: AppWindow) {
        guard !OtherPrograms.hasProgram(forScheme: "geo") else {
            return open(spot.uri, over: window)
        }
        window.toast.show(tr("No map program is installed."), button: tr("Open in Browser")) {
            [weak window] in
            if let window { open(spot.webAddress, over: window) }
        }
    }

    private static func open(_ address: String, over window: AppWindow) {
        OtherPrograms.open(uri: address, over: window) {
            window.toast.show(tr("Can’t start the program: %s", $0))
        }
    }
}
