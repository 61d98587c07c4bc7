import TaskCore

/// What a priority, date, repeat or section can be given to: the selection, or a new task's draft.
@MainActor
protocol TaskTarget: AnyObject {
    /// The values that a picker starts from.
    var due: Day? { get }
    var repeatRule: RepeatRule? { get }
    var section: SectionRecord? { get }

    func setPriority(_ priority: Priority)
    func setDue(_ day: Day?)
    func setRepeat(_ rule: RepeatRule?)
    func setSection(_ section: SectionRecord)
}
