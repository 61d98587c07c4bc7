import Dispatch
import PhotoMedia
import Platform

/// One job's way through its pictures, on one thread: how far it is, and what has become of them.
package final class Work {
    package let cancellation: Cancellation
    package var report = WorkReport()
    let folders = FolderIndexes()
    /// Is given the files that have changed, every so often and not at the end.
    var changeHandler: ([BytePath]) -> Void = { _ in }
    var note: WorkNote?
    private let progress: (_ done: Int, _ total: Int) -> Void
    private var changed: [BytePath] = []
    private var position: (done: Int, total: Int) = (0, 0)
    private var due: DispatchTime = .now() + 0.25

    /// `progress` is called a few times a second, if the work takes that long.
    package init(
        cancellation: Cancellation = Cancellation(),
        progress: @escaping (_ done: Int, _ total: Int) -> Void = { _, _ in }
    ) {
        self.cancellation = cancellation
        self.progress = progress
    }

    /// A picture that fails holds up no other, unless the disk is full. Gives those that weren't done.
    @discardableResult
    func each<Item>(_ items: [Item], _ body: (Item) throws -> Void) -> [Item] {
        var failed: [Item] = []
        for (index, item) in items.enumerated() {
            position = (index, items.count)
            note?.write(done: report.done.count, of: items.count)
            do {
                try pause()
                try body(item)
            } catch let failure as FileFailure {
                report.failures.append(failure)
                failed.append(item)
                guard failure.isDiskFull else { continue }
                report.untouched += items.count - index - 1
                return failed + items[(index + 1)...]
            } catch {
                report.untouched += items.count - index
                return failed + items[index...]
            }
        }
        return failed
    }

    /// Call it now and then within a long step. It throws once the work has been cancelled.
    func pause() throws(CancellationError) {
        try cancellation.check()
        guard DispatchTime.now() > due else { return }
        due = .now() + 0.25
        progress(position.done, position.total)
        if !changed.isEmpty { changeHandler(takeChanges()) }
    }

    func noteChanged(_ files: [BytePath]) { changed += files }

    func takeChanges() -> [BytePath] { exchange(&changed, with: []) }
}
