import GtkWidgets
import Platform

/// Floats over a picture whose file lacks its end. It starts out hidden.
final class CutShortMark: Box {
    init() {
        super.init(.horizontal, [Label(tr("Cut short"))])
        setStyleClass("cut-short")
        horizontalAlignment = .center
        verticalAlignment = .start
        isVisible = false
    }
}
