import GtkWidgets
import Platform
import TaskCore

extension TextLink {
    /// - Parameter isCut: Whether the text goes on, so that an address at its end may not be whole.
    static func all(in text: String, isCut: Bool = false) -> [TextLink] {
        Link.all(in: text).filter { !isCut || $0.range.upperBound < text.endIndex }
            .map { TextLink(range: $0.range, uri: $0.uri) }
    }
}
