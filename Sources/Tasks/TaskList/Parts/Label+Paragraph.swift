import GtkWidgets

extension Label {
    /// A paragraph that takes the width it is given, instead of widening its dialog.
    convenience init(paragraph text: String, style: String? = nil) {
        self.init(text)
        wraps = true
        limitWidth(characters: 56)
        if let style { setStyleClass(style) }
    }
}
