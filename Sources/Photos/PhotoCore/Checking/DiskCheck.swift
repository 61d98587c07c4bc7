import Platform

/// Brings the catalog in line with the disk, a little at a time. It has no threads: it hands out
/// jobs, one batch for a drive at a time, so that no finding is older than the one before.
final class DiskCheck {
    enum Next {
        /// To be run, and given to `take`.
        case jobs(Batch)
        case tookStep
        case ended(Pass)
        case idle
    }

    let tree: FolderTree
    /// What is shown, and the library. Only their folders are looked at.
    var scopes: [Scope] = []
    var watcher: FolderWatcher?
    /// What the watches have said, until it is followed.
    var heard: Set<FolderWatcher.Change> = []
    var isOutOfWatches: Bool = false
    /// Folders that are away, and roots that are missing. No watch will tell of their return.
    var absent: Set<FolderNode> = []
    /// The look for them that is under way.
    weak var search: Pass?
    /// The most urgent first.
    private var passes: [Pass] = []
    private var running: Errand?
    /// By drive. Each has a pass of its own, which gathers that drive's steps until it answers.
    private(set) var overdue: [BytePath: Errand] = [:]
    private var batchCount: Int

    /// The batches of an `earlier` check may still be out, and must not pass for this one's.
    init(tree: FolderTree, after earlier: DiskCheck? = nil) {
        self.tree = tree
        watcher = earlier?.watcher
        batchCount = earlier?.batchCount ?? 0
    }

    var isBusy: Bool { !passes.isEmpty }
    var isScanning: Bool { all.contains { !$0.isLive } }
    /// Whether `next` would give anything but `idle`.
    var isReady: Bool { isBusy && running == nil }
    var runningBatch: Int? { running?.number }
    var completions: [@Sendable () -> Void] { passes.compactMap(\.completion) }
    private var all: [Pass] { passes + overdue.values.map(\.pass) }

    /// Whether a pass that is under way has found this folder elsewhere.
    func isMoving(_ folder: BytePath) -> Bool {
        passes.contains { $0.moves.apply(to: folder) != folder }
    }

    func covers(_ node: FolderNode) -> Bool { scopes.contains { $0.covers(node) } }

    /// Quick passes are taken first, in turn. Any other goes before or after its kind.
    func start(_ pass: Pass, isLast: Bool = false) {
        let quick: Int = passes.lastIndex(where: \.isQuick).map { $0 + 1 } ?? 0
        passes.insert(pass, at: isLast ? passes.count : quick)
    }

    /// Checks those folders of `scope` that have not been checked, or can't be watched.
    func check(_ scope: Scope, isLast: Bool = false) {
        let steps = scope.roots.map { Pass.Step(node: $0, work: .folder(isDeep: scope.isDeep)) }
        if !steps.isEmpty { start(Pass(steps, isLive: false), isLast: isLast) }
    }

    /// Drops all but the live passes. What they left half done will be checked again.
    func stop() {
        let errands: [Errand] = overdue.values + (running.map { [$0] } ?? [])
        for pass in all where !pass.isLive {
            let out: [Pass.Step] = errands.filter { $0.pass === pass }.flatMap(\.steps)
            for step in pass.steps + pass.doubts + out { step.node.isChecked = false }
        }
        overdue = overdue.filter { $0.value.pass.isLive }
        passes.removeAll { !$0.isLive }
    }

    func next() -> Next {
        guard isReady else { return .idle }
        let index: Int = passes.firstIndex(where: \.isQuick) ?? 0
        let pass: Pass = passes[index]
        if pass.waitsForNews() {
            // A file may have been moved since the pass began, to a name that it knows nothing of.
            scout()
            if pass.isQuick {
                passes.removeAll { $0 === pass }
                start(pass)
            }
            return .tookStep
        }
        guard pass.advance() else { return .ended(passes.remove(at: index)) }
        let steps: [Pass.Step] = takeSteps(of: pass)
        guard let first: Pass.Step = steps.first else { return .tookStep }
        batchCount += 1
        running = Errand(number: batchCount, drive: first.node.drive, steps: steps, pass: pass)
        return .jobs(
            Batch(
                number: batchCount, jobs: steps.map { job(for: $0, in: pass) },
                isUrgent: pass.isLive || steps.contains { !$0.node.record.isScanned }))
    }

    /// If that batch is still out, the other drives no longer wait for it.
    func giveWay(_ number: Int) {
        guard runningBatch == number, var errand: Errand = endErrand(number) else { return }
        let sequel = Pass([], isLive: errand.pass.isLive)
        sequel.takeOver(errand.drive, from: errand.pass)
        errand.pass = sequel
        overdue[errand.drive] = errand
    }

    /// Takes the findings of the first of a batch's jobs. The others are handed out again.
    func take(_ findings: [FolderJob.Finding], ofBatch number: Int) {
        guard let errand: Errand = endErrand(number) else { return }
        for step in errand.steps.dropFirst(findings.count).reversed() {
            if case .folder = step.work { step.node.isChecked = false }
            errand.pass.steps.append(step)
        }
        // The steps that follow from the first are to be taken first.
        for (step, finding) in zip(errand.steps, findings).reversed() where !step.node.isRemoved {
            take(finding, of: step, in: errand.pass)
        }
    }

    /// Nil if its pass has been stopped.
    private func endErrand(_ number: Int) -> Errand? {
        if let late: Errand = overdue.values.first(where: { $0.number == number }) {
            overdue[late.drive] = nil
            start(late.pass)
            return late
        }
        guard runningBatch == number, let errand: Errand = running.take() else { return nil }
        return passes.contains { $0 === errand.pass } ? errand : nil
    }

    /// Gives the next steps that need one drive, and does those before them that need none.
    private func takeSteps(of pass: Pass) -> [Pass.Step] {
        var steps: [Pass.Step] = []
        while steps.count < 32, let step: Pass.Step = pass.steps.last {
            let drive: BytePath? = needsDisk(step, in: pass) ? step.node.drive : nil
            if let drive, let waiting: Pass = overdue[drive]?.pass {
                waiting.takeOver(drive, from: pass)
                continue
            }
            if let first: Pass.Step = steps.first, drive != first.node.drive { break }
            pass.steps.removeLast()
            if drive != nil {
                if case .folder = step.work { step.node.isChecked = true }
                steps.append(step)
            } else if takeInMemory(step, in: pass) {
                break
            }
        }
        return steps
    }

    private func needsDisk(_ step: Pass.Step, in pass: Pass) -> Bool {
        guard !step.node.isRemoved, covers(step.node) || step.node.parent.map(covers) == true else {
            return false
        }
        switch step.work {
        case .folder: return pass.isFinal || !step.node.isChecked || !step.node.isWatched
        case .files: return true
        case .enter, .finish: return false
        }
    }

    /// Says whether that was real work, after which others should have a turn.
    private func takeInMemory(_ step: Pass.Step, in pass: Pass) -> Bool {
        guard !step.node.isRemoved, covers(step.node) else { return false }
        switch step.work {
        case .folder(isDeep: true):
            pass.steps += step.node.children.values.filter(\.record.isListed).map {
                Pass.Step(node: $0, work: .folder(isDeep: true))
            }
        case .enter(let files):
            enter(files, in: step.node, pass: pass)
            return true
        case .finish: tree.update([step.node]) { $0.isScanned = true }
        case .folder, .files: break
        }
        return false
    }

    private func job(for step: Pass.Step, in pass: Pass) -> FolderJob {
        let top: FolderRecord = step.node.top.record
        var names: [DiskFile.Name]?
        var sidecars: SidecarIndex?
        if case .files(let some, let known) = step.work { (names, sidecars) = (some, known) }
        let guest: BytePath? = scopes.compactMap(\.picture).first { $0.parent == step.node.path }
        return FolderJob(
            folder: step.node.record, top: pass.deleted.contains(top.path) ? nil : top,
            names: names, sidecars: sidecars,
            guest: guest.map { Array($0.name) })
    }
}
