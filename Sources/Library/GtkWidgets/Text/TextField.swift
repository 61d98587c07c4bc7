/// A widget that text is typed into.
@MainActor
package protocol TextField: Widget {
    var text: String { get set }

    /// Keeps undo from reaching back past the present text.
    func forgetUndo()
}

extension Entry: TextField {}
extension TextView: TextField {}
