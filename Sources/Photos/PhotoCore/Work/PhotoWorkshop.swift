import Dispatch
import PhotoMedia
import Platform
import Synchronization

/// Runs a window's jobs away from the main thread, and undoes them. Those that change their
/// pictures run one after another, in the order asked, so no key overtakes the one before. Copies
/// run beside them.
@MainActor package final class PhotoWorkshop {
    /// Work that has turned out to be long.
    package struct Progress: Identifiable, Sendable {
        package let id: Int
        package let title: String
        package let done: Int
        package let total: Int
        package let cancellation: Cancellation
    }

    package struct Outcome: Sendable {
        package let job: PhotoJob
        package let report: WorkReport
        package let isUndo: Bool
        /// The number of the step that undoes it, if there is one.
        package let step: Int?

        package var summary: String? {
            isUndo ? job.summary(ofUndoing: report) : job.summary(of: report)
        }
    }

    private final class Shared: Sendable {
        let history = Mutex(UndoHistory())
    }

    /// Called when `progress` or `isBusy` has changed.
    package var changeHandler: () -> Void = {}
    /// Called once the grid shows what a job has done.
    package var outcomeHandler: (Outcome) -> Void = { _ in }
    package private(set) var progress: [Progress] = []

    private let link: LibraryLink
    private let shared = Shared()
    private let changing = DispatchQueue(label: "rowan.photo-changes")
    private let reading = DispatchQueue(label: "rowan.photo-copies")
    /// By number, with whether each is on the queue of changes.
    private var unfinished: [Int: Bool] = [:]
    private var studies: [Int: Cancellation] = [:]
    /// The copies under way, by the number of their step.
    private var copies: [Int: PhotoJob] = [:]
    private var trashings: Int = 0
    private var lastNumber: Int = 0

    init(link: LibraryLink) { self.link = link }

    package var isBusy: Bool { !unfinished.isEmpty }

    /// Whether a job that changes pictures is under way, or waits.
    var isChanging: Bool { unfinished.values.contains(true) }

    /// A change that later ones will have to wait for.
    var longChange: Progress? { progress.first { unfinished[$0.id] == true } }

    /// While it is, one more Delete would be for the same pictures.
    package var isTrashing: Bool { trashings > 0 }

    /// The job that `undo` would take back, as far as is known yet.
    package var latest: PhotoJob? { shared.history.withLock { $0.latest?.job } }

    func run(
        _ job: PhotoJob, on targets: PhotoTargets, then finish: @escaping @MainActor () -> Void
    ) {
        if job == .trash { trashings += 1 }
        let number: Int = lastNumber
        if job.isCopying { copies[number] = job }
        start(job.title, on: job.onlyReads ? reading : changing) {
            [link, shared] work in
            let (photos, asked) = targets.lookUp(in: link.library, until: work.cancellation)
            work.report.untouched = work.cancellation.isCancelled ? asked - photos.count : 0
            work.report.failures = FileFailure.ofMissing(
                photos, asked: asked - work.report.untouched)
            if photos.count > 1 || !job.isMarking {
                work.note = WorkNote(job.title, in: link.caches.workNotes)
            }
            let reversal: Reversal? = job.run(
                on: photos.filter { !$0.isAway }, caches: link.caches, work)
            if let reversal {
                let step = UndoHistory.Step(job: job, reversal: reversal, number: number)
                shared.history.withLock { $0.add(step) }
            }
            return Outcome(
                job: job, report: work.report, isUndo: false, step: reversal == nil ? nil : number)
        } then: { [weak self] outcome in
            if job == .trash { self?.trashings -= 1 }
            self?.copies[number] = nil
            finish()
            self?.outcomeHandler(outcome)
        }
    }

    /// It takes its turn after the changes that were asked for before.
    func undo(only step: Int?, then finish: @escaping @MainActor (Outcome) -> Void) {
        let copy: (key: Int, value: PhotoJob)? = step == nil ? copies.max { $0.key < $1.key } : nil
        start(tr("Undoing"), on: changing) { [shared] work -> Outcome? in
            if let copy, copy.key > shared.history.withLock({ $0.latest?.number ?? -1 }) {
                let refusal: String = tr("The copy is still under way. Let it end, or cancel it.")
                work.report.failures = [FileFailure(description: refusal)]
                return Outcome(job: copy.value, report: work.report, isUndo: true, step: nil)
            }
            guard let step = shared.history.withLock({ $0.pop(number: step) }) else { return nil }
            if let rest: Reversal = step.reversal.undo(work) {
                shared.history.withLock {
                    $0.keep(rest, of: step, wasCancelled: work.cancellation.isCancelled)
                }
            }
            return Outcome(job: step.job, report: work.report, isUndo: true, step: nil)
        } then: { [weak self] outcome in
            guard let outcome else { return }
            finish(outcome)
            self?.outcomeHandler(outcome)
        }
    }

    /// Gives the details of the pictures once the changes that were asked for before are done.
    package func details(
        of targets: PhotoTargets, then finish: @escaping @MainActor ([Photo]) -> Void
    ) {
        start(tr("Finding pictures"), on: changing) { [link] work in
            targets.lookUp(in: link.library, until: work.cancellation).photos
        } then: {
            finish($0)
        }
    }

    /// For work that changes no picture.
    func study<Value: Sendable>(
        _ title: String, _ targets: PhotoTargets,
        _ body: @escaping @Sendable ([Photo], PhotoCaches, Work) -> Value,
        then finish: @escaping @MainActor (Value) -> Void
    ) {
        start(title, on: DispatchQueue(label: "rowan.photo-study"), isAbandonable: true) {
            [link] work -> Value? in
            let value: Value = body(
                targets.lookUp(in: link.library, until: work.cancellation).photos, link.caches, work
            )
            return work.cancellation.isCancelled ? nil : value
        } then: {
            if let value: Value = $0 { finish(value) }
        }
    }

    /// For when the window closes: changes and copies are finished, and the rest is of no more use.
    package func abandonStudies() { for cancellation in studies.values { cancellation.cancel() } }

    private func start<Value: Sendable>(
        _ title: String, on queue: DispatchQueue, isAbandonable: Bool = false,
        _ body: @escaping @Sendable (Work) -> Value,
        then finish: @escaping @MainActor (Value) -> Void
    ) {
        lastNumber += 1
        let (number, cancellation): (Int, Cancellation) = (lastNumber, Cancellation())
        unfinished[number] = queue === changing
        if isAbandonable { studies[number] = cancellation }
        changeHandler()
        // The workshop is kept until its work is done, even if its window has closed.
        queue.async { [self, changing, library = link.library] in
            // A copy must see the marks and names that were asked for before it.
            if queue !== changing { changing.sync {} }
            let work = Work(cancellation: cancellation) { done, total in
                let step = Progress(
                    id: number, title: title, done: done, total: total, cancellation: cancellation)
                DispatchQueue.main.async { self.show(step) }
            }
            work.changeHandler = { library.check($0) }
            let value: Value = body(work)
            work.note = nil
            library.waitForCheck(of: work.takeChanges())
            DispatchQueue.main.async {
                self.end(number)
                finish(value)
                self.changeHandler()
            }
        }
    }

    private func show(_ step: Progress) {
        progress = (progress.filter { $0.id != step.id } + [step]).sorted { $0.id < $1.id }
        changeHandler()
    }

    private func end(_ number: Int) {
        unfinished[number] = nil
        studies[number] = nil
        progress.removeAll { $0.id == number }
    }
}

extension PhotoJob {
    package var isMarking: Bool { if case .mark = self { true } else { false } }

    fileprivate var isCopying: Bool { if case .export = self { false } else { onlyReads } }
}

extension FileFailure {
    /// For those of a job's pictures that are away, or that the library no longer has.
    fileprivate static func ofMissing(_ photos: [Photo], asked: Int) -> [FileFailure] {
        var targets = FileTargets(isAnyInView: true)
        targets.add(photos.filter(\.isAway))
        let gone: Int = asked - photos.count
        let sentences: [String?] = [
            targets.refusal,
            gone > 0
                ? trn("%'d picture is no longer there.", "%'d pictures are no longer there.", gone)
                : nil,
        ]
        return sentences.compactMap { $0 }.map(FileFailure.init(description:))
    }
}
