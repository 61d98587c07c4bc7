import Assets
import GtkWidgets

/// The style sheets and the icon that are embedded in the program.
@MainActor
enum Theme {
    private static var hasLoadedStyles: Bool = false

    static func loadStyles() {
        guard !hasLoadedStyles else { return }
        hasLoadedStyles = true
        StyleSheet.add(String(decoding: Assets.styleSheet, as: UTF8.self))
    }

    static func icon(size: Int) -> IconImage? { IconImage(bytes: Assets.icon, size: size) }
}
