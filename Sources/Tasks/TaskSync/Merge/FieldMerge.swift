import TaskCore

/// Merges what has become of a task here and on the server since the last sync.
struct FieldMerge {
    /// What the task is to have.
    private(set) var result: TaskFields
    /// The fields that the server has yet to hear of.
    private(set) var unsent: Set<TaskField>
    /// The fields that both sides have changed, and of which the server's value was not taken.
    private(set) var conflicts: [TaskField] = []
    /// The fields that the server has changed.
    let arrived: Set<TaskField>

    private let local: TaskFields
    private let agreed: TaskFields
    private let base: TaskFields
    private let remote: TaskFields

    /// `agreed` is what `local` was at the last sync, and `base` what `remote` was.
    init(local: TaskFields, agreed: TaskFields, remote: TaskFields, base: TaskFields) {
        (self.local, self.agreed, self.remote, self.base) = (local, agreed, remote, base)
        result = local
        unsent = local.differences(from: agreed)
        arrived = remote.differences(from: base)
        for field in TaskField.allCases where arrived.contains(field) {
            if unsent.contains(field), !isAlike(field) {
                reconcile(field)
            } else {
                result.take(field, from: remote)
            }
            if !result.differences(from: remote).contains(field) { unsent.remove(field) }
        }
    }

    /// The new `agreed`, given what the store has made of the result.
    func agreement(with stored: TaskFields) -> TaskFields {
        var next: TaskFields = stored
        for field in unsent { next.take(field, from: arrived.contains(field) ? remote : agreed) }
        return next
    }

    /// Whether both sides mean the same, if not to the letter.
    private func isAlike(_ field: TaskField) -> Bool {
        switch field {
        case .completed: (local.completed == nil) == (remote.completed == nil)
        case .due: local.isDueAlike(remote)
        case .notes: local.notes.stripped == remote.notes
        case .tags: Set(local.tags) == Set(remote.tags)
        case .reminders: Set(local.reminders) == Set(remote.reminders)
        case .place:
            (local.place.list, local.place.parent) == (remote.place.list, remote.place.parent)
                && (local.place.parent != nil || local.place.section == remote.place.section ?? "")
        default: !local.differences(from: remote).contains(field)
        }
    }

    private mutating func reconcile(_ field: TaskField) {
        switch field {
        case .notes:
            guard let merged = LineMerge.merge(local.notes.stripped, remote.notes, base: base.notes)
            else {
                return conflicts.append(field)
            }
            result.notes = merged
        case .tags: result.tags = mergedSet(\.tags)
        case .reminders: result.reminders = mergedSet(\.reminders)
        case .due where haveBothMovedOn, .start where haveBothMovedOn:
            if Self.planned(remote) > Self.planned(local) { result.take(field, from: remote) }
        case .anchor, .rank: break
        default: conflicts.append(field)
        }
    }

    /// The local values, with what the server has added and without what it has removed.
    private func mergedSet(_ values: KeyPath<TaskFields, [String]>) -> [String] {
        let removed: Set<String> = Set(base[keyPath: values]).subtracting(remote[keyPath: values])
        let added: [String] = remote[keyPath: values].filter { !base[keyPath: values].contains($0) }
        return (local[keyPath: values].filter { !removed.contains($0) } + added).uniqued()
    }

    /// A repeat that was completed on both sides goes on from the later of the two.
    private var haveBothMovedOn: Bool {
        [local, remote].allSatisfy {
            $0.rule != nil && $0.occurrence == nil && Self.planned($0) > Self.planned(base)
        } && base.rule != nil
    }

    /// A text that sorts by date.
    private static func planned(_ fields: TaskFields) -> String {
        fields.occurrence ?? fields.due ?? fields.start ?? ""
    }
}
