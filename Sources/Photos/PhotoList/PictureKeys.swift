import GtkCollection
import PhotoCore

/// Makes the shortcuts of actions on pictures. Unlike a menu or a button, a key can be held, or be
/// meant for another widget, so each has an action of its own that looks before it acts.
@MainActor
final class PictureKeys {
    private let page: GridPage
    private let pages: PageStack

    init(page: GridPage, pages: PageStack) { (self.page, self.pages) = (page, pages) }

    func whilePicturesHaveFocus(_ actions: [Action]) -> [Action] {
        actions.map { makeShortcut(for: $0, when: \.pages.picturesHaveFocus) }
    }

    /// For what must work after the last picture has gone, when there are none to have the focus.
    func unlessTyping(_ actions: [Action]) -> [Action] {
        actions.map { makeShortcut(for: $0, when: \.isNotTyping) }
    }

    private var isNotTyping: Bool {
        let field: Entry = page.controls.searchBar.entry
        return !field.hasFocus || field.text.isEmpty
    }

    private func makeShortcut(for action: Action, when isMeant: KeyPath<PictureKeys, Bool>)
        -> Action
    {
        Action(action.title, shortcuts: action.shortcuts) { [weak self] in
            if self?[keyPath: isMeant] == true { action.perform() }
        }
        .oncePerPress()
    }
}
