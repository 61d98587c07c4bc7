import CGtk
import Dispatch
import GtkWidgets
import Testing
import WindowTestSupport

@MainActor @Suite(.serialized) struct LifetimeTests {
    final class Counter: Box {
        var count = 0
        init() { super.init(.vertical) }
    }

    /// Notices when a GObject is finalized, and on which queue.
    final class Watch {
        static let mainQueueKey = DispatchSpecificKey<Bool>()
        var isFreed = false
        var wasFreedOnMainQueue = false

        @MainActor init(_ object: Object) {
            DispatchQueue.main.setSpecific(key: Self.mainQueueKey, value: true)
            let data = Unmanaged.passRetained(self).toOpaque()
            g_object_set_data_full(object.cast(), "watch", data, Self.noticeEnd)
        }

        static let noticeEnd: GDestroyNotify = { data in
            let watch = Unmanaged<Watch>.fromOpaque(data!).takeRetainedValue()
            watch.wasFreedOnMainQueue = DispatchQueue.getSpecific(key: mainQueueKey) == true
            watch.isFreed = true
        }
    }

    init() { TestDisplay.start() }

    @Test func aParentKeepsAWrapperAndItsState() {
        let parent = Box(.vertical)
        weak var child: Counter?
        let watch: Watch
        do {
            let counter = Counter()
            counter.count = 7
            parent.append(counter)
            (child, watch) = (counter, Watch(counter))
        }
        #expect(child?.count == 7)
        #expect(Widget.wrapper(of: child!.pointer) === child)
        parent.removeAll()
        #expect(child == nil)
        #expect(watch.isFreed)
    }

    @Test func wrappingTwiceLeaksNothing() {
        let watch: Watch
        do {
            let first = Label()
            let second = Widget(wrapping: first.pointer)
            watch = Watch(second)
            #expect(Widget.wrapper(of: second.pointer) === first)
        }
        #expect(watch.isFreed)
    }

    @Test func closingAWindowFreesHandlersThatReferToTheirWidgets() async throws {
        var watches: [Watch] = []
        do {
            let (button, check, entry) = (Button("Go"), CheckButton(), Entry())
            let window = try await TestDisplay.show(Box(.vertical, [entry, button, check]))
            button.clickHandler = { button.title = window.title }
            check.toggleHandler = { check.isEnabled = $0 }
            entry.submitHandler = { entry.text = $0 }
            window.connect("show") { window.title = "Shown" }
            watches = [window, button, check, entry].map(Watch.init)
            #expect(entry.hasFocus)
            window.close()
        }
        try await wait { watches.allSatisfy(\.isFreed) }
    }

    @Test func aWrapperDroppedOnAnotherThreadIsFreedOnTheMainActor() async throws {
        let watch: Watch
        let lastReference: Unmanaged<Label>
        do {
            let label = Label()
            watch = Watch(label)
            lastReference = .passRetained(label)
        }
        #expect(!watch.isFreed)
        await Task.detached { lastReference.release() }.value
        try await wait { watch.isFreed }
        #expect(watch.wasFreedOnMainQueue)
    }

    @Test func mainActorJobsRunUnderTheLoop() async throws {
        let desktop = try await Desktop()
        let probe = try desktop.launch(program: "MainLoopProbe")
        try await wait { !probe.isRunning }
        #expect(probe.finish().output == "from a worker\nended\n", "\(probe.errors)")
    }

    @Test func cancelledWorkNeverRuns() async throws {
        var ran: [Int] = []
        MainLoop.idle { ran.append(1) }.cancel()
        let work = MainLoop.after(milliseconds: 5) { ran.append(2) }
        try await wait { !work.isPending }
        work.cancel()
        #expect(ran == [2])
    }
}
