import TaskCore

/// What was typed under a group, kept while its footer is out of view.
@MainActor
final class FooterDrafts {
    /// The place in view.
    var place: Place = .defaultList
    private var drafts: [(draft: TaskDraft, group: GroupID, place: Place)] = []

    var texts: [String] { drafts.map(\.draft.text) }

    func keep(_ draft: TaskDraft, of group: GroupID, in place: Place) {
        drafts.append((draft, group, place))
    }

    func take(of group: GroupID, in place: Place) -> TaskDraft? {
        drafts.firstIndex { $0.group == group && $0.place == place }.map {
            drafts.remove(at: $0).draft
        }
    }

    /// Gives up the texts whose place or section is gone.
    func takeStranded(in tree: TaskTree) -> [String] {
        let firstStranded: Int = drafts.partition { _, group, place in
            let section: SectionRecord? = group.sectionID.flatMap(tree.directory.section)
            return tree.name(of: place) == nil
                || (group.sectionID != nil && (section == nil || section?.trashed != nil))
        }
        defer { drafts.removeSubrange(firstStranded...) }
        return drafts[firstStranded...].map(\.draft.text)
    }
}
