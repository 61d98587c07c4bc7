import GtkCollection
import PhotoCore
import PhotoMedia
import Platform

/// The marks that are typed: tags, albums, the caption and the date.
@MainActor
final class MarkPrompts {
    let tags = Action(tr("Tags…"), shortcuts: ["<Control>t"])
    let albums = Action(tr("Add to Album…"), shortcuts: ["<Control>l"])
    let caption = Action(tr("Caption…"), shortcuts: ["<Control>k"])
    let date = Action(tr("Change Date…"), shortcuts: ["<Control>d"])
    /// What the bubbles hang from.
    weak var anchor: Widget?
    private(set) weak var shown: Prompt?
    private let browser: PhotoBrowser

    init(browser: PhotoBrowser) {
        self.browser = browser
        connect(tags) { $0.askForTag(ofAlbums: false, over: $1, then: $2) }
        connect(albums) { $0.askForTag(ofAlbums: true, over: $1, then: $2) }
        connect(caption) { $0.askForCaption(over: $1, then: $2) }
        connect(date) { $0.askForDate(over: $1, then: $2) }
    }

    var actions: [Action] { [tags, albums, caption, date] }

    /// The answer is for the pictures of this moment, whatever the grid does meanwhile.
    private func connect(
        _ action: Action,
        to ask: @escaping (MarkPrompts, Widget, @escaping (MarkEdit) -> Void) -> Prompt
    ) {
        action.condition = { [weak browser] in browser?.targetCount ?? 0 > 0 }
        action.handler = { [weak self] in
            guard let self, let anchor else { return }
            browser.pauseSlideshow()
            shown = ask(self, anchor) { [browser, targets = browser.targets] in
                browser.run(browser.marking($0), on: targets)
            }
        }
    }

    private func askForTag(
        ofAlbums: Bool, over anchor: Widget, then apply: @escaping (MarkEdit) -> Void
    ) -> Prompt {
        let all = TagChoices(
            known: browser.knownTags, present: browser.sharedMarks.tags, ofAlbums: ofAlbums)
        let hint: String =
            ofAlbums
            ? browser.isInLibrary
                ? tr("A new name makes a new album.")
                : tr("An album shows these pictures once their folder is in your library.")
            : tr("A slash nests tags, as in Places/Norway. Choose a ticked tag to take it off.")
        return Prompt(
            ofAlbums ? tr("Add to Album") : tr("Add a Tag"), over: anchor, hint: { _ in hint },
            choices: { typed in
                all.choices(for: typed).map { choice in
                    Prompt.Choice(title: choice.title, isTicked: choice.isOn) { apply(choice.edit) }
                }
            }, submit: { all.edit(for: $0).map(apply) })
    }

    private func askForCaption(over anchor: Widget, then apply: @escaping (MarkEdit) -> Void)
        -> Prompt
    {
        let (old, count): (String, Int) = (browser.sharedMarks.caption ?? "", browser.targetCount)
        let hint: String =
            count == 1
            ? tr("Leave it empty for no caption.")
            : trn("For %'d picture", "For all %'d pictures", count)
        return Prompt(
            tr("Caption"), text: old, over: anchor, hint: { _ in hint },
            submit: { if $0 != old || count > 1 { apply(try MarkEdit(caption: $0)) } })
    }

    private func askForDate(over anchor: Widget, then apply: @escaping (MarkEdit) -> Void) -> Prompt
    {
        let old: WallTime? = browser.firstTarget?.date
        return Prompt(
            tr("Set or Shift the Date"),
            text: browser.targetCount == 1 ? old?.formatted("%F %T") ?? "" : "", over: anchor,
            hint: { typed in
                guard let old,
                    let new: WallTime = (try? DateCorrection(typed: typed))?.applied(to: old),
                    new != old
                else { return DateCorrection.examples }
                return tr("%s becomes %s.", old.formatted("%F %R"), new.formatted("%F %R"))
            }, submit: { apply(.date(try DateCorrection(typed: $0))) })
    }
}
