import Assets
import GtkWidgets
import Platform

extension Dialog {
    /// The About dialog. GTK's own is too wide for a narrow screen.
    static func about(over window: Window) -> Dialog {
        let name: Label = Label("Rowan")
        name.setStyleClass("large-title")
        let summary: Label = Label(tr("Browse your pictures and plan your days"))
        let version: Label = Label(tr("Version %s", Product.version))
        version.setStyleClass("dim-label")
        for label in [name, summary, version] {
            label.wraps = true
            label.textAlignment = .center
        }
        let page: Box = Box(
            .vertical, spacing: 10, [Image(bytes: Assets.icon, size: 128), name, summary, version])
        page.setMinimumSize(width: 260)
        page.setMargin(top: 24, bottom: 30, start: 24, end: 24)
        return Dialog(over: window, title: tr("About Rowan"), content: page, width: 360)
    }
}
