import FoundationEssentials
import TaskCore
import TaskFormats

/// What a merge compares, from an item and the server's new text.
struct MergeSides {
    private(set) var agreed: TaskFields
    private(set) var base: TaskFields
    private(set) var remote: TaskFields
    /// Whether someone else has done more to the task than move it up or down.
    let isEdited: Bool

    /// - Parameters:
    ///   - list: The one that has the resource.
    ///   - earlierList: The one that had it at the last sync.
    init(_ item: SyncItem, resource: TodoResource, list: UUID, earlierList: UUID?) {
        let earlier: TodoResource? = item.base.flatMap { try? TodoResource($0) }
        agreed = item.agreed ?? TaskFields()
        base = earlier?.fields ?? TaskFields()
        // An item that is new to its list has the text that it had in another.
        base.place.list = earlier == nil ? nil : item.etag == nil ? agreed.place.list : earlierList
        remote = resource.fields
        remote.place.list = list
        // Some programs drop the property, which moves no task.
        if remote.place.section == nil, remote.place.parent == nil {
            remote.place.section = agreed.place.section
            if base.place.parent == nil { base.place.section = agreed.place.section }
        }
        if base.isDueAlike(remote) { base.take(.due, from: remote) }

        // A field that is as Rowan last sent it was not changed by anyone else.
        if let sent = item.sent, var written = try? TodoResource(sent.text).fields {
            written.place.list = list
            if written.place.section == nil { written.place.section = remote.place.section }
            // Another program's series counts from its present date, which is no edit.
            if remote.anchor == written.anchor { base.anchor = remote.anchor }
            let overwritten: Set<TaskField> = remote.differences(from: written)
            let fields: Set<TaskField> =
                earlier == nil
                ? Set(TaskField.allCases)
                : sent.fields.differences(from: agreed).subtracting(overwritten)
            for field in fields {
                agreed.take(field, from: sent.fields)
                base.take(field, from: written)
            }
        }
        isEdited =
            !remote.differences(from: base).subtracting([.rank]).isEmpty
            || (item.sent == nil && earlier.map(resource.differsInContent) != false)
    }

    /// Has the server's status count as known, so that the status from here is sent in its place.
    mutating func overruleStatus() {
        (agreed.completed, base.completed) = (remote.completed, remote.completed)
    }
}
