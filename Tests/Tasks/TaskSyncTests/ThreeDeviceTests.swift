import Database
import Foundation
import TestSupport
import Testing

@testable import TaskCore
@testable import TaskSync

/// Three devices edit, go offline and sync at random.
///
/// Each edit writes a word that was never used. The plain model is the set of words that no device
/// has knowingly replaced or deleted: each must be in a task at the end, or be offered as the other
/// value of a conflict.
@Suite struct ThreeDeviceTests {
    /// The default ones each lead to a rare meeting of moves, deletions and lost replies.
    static let seeds =
        ProcessInfo.processInfo.environment["ROWAN_SYNC_SEEDS"].flatMap { Int($0) }.map {
            Array(1...$0)
        }
        ?? [4, 5, 14, 22, 30, 52, 57, 95]

    @Test(arguments: seeds)
    func theyEndAlikeWithNoEditLost(seed: Int) throws {
        try Trial(server: TestServer(with: []), seed: seed, hasFaults: true).run(steps: 120)
    }

    @Test func onRadicaleToo() throws {
        try Trial(server: TestServer(.radicale, with: []), seed: 0, hasFaults: false).run(
            steps: 100)
    }
}

private final class Trial {
    let server: TestServer
    let hasFaults: Bool
    let devices: [Device]
    var random: SeededGenerator
    var words: Set<String> = []
    var count = 0
    var story: [String] = []

    init(server: TestServer, seed: Int, hasFaults: Bool) throws {
        try server.addList("Other")
        self.server = server
        self.hasFaults = hasFaults
        random = SeededGenerator(seed: seed)
        devices = try (0..<3).map { _ in try Device(server) }
    }

    func run(steps: Int) throws {
        var offline: Set<Int> = []
        for _ in 0..<steps {
            let index = random.int(0..<3)
            story.append("| \(index):")
            if random.chance(0.08) {
                offline.formSymmetricDifference([index])
            } else if random.chance(0.3), !offline.contains(index) {
                if hasFaults, random.chance(0.3) {
                    try server.fail("", after: random.int(0..<8), random.pick(["lose", "cut"]))
                }
                let report = try devices[index].syncer.sync(answering: .acceptDeletions)
                story.append("sync \(report.failures.isEmpty ? "" : "broken")")
                server.behave()
            } else {
                try edit(devices[index])
            }
        }
        // A merge may give the others something to take in, which they may have to answer.
        for _ in 1...3 {
            for device in devices {
                try device.syncer.sync(answering: .acceptDeletions)
            }
        }
        try check()
    }

    func check() throws {
        let told = Comment(rawValue: story.joined(separator: " "))
        let outline = try devices[0].outline()
        for device in try devices.dropFirst() + [Device(server)] {
            let differences = try device.outline().changes(from: outline)
            #expect(differences == [], told)
            #expect(try device.sync().sent == 0)
        }
        let tasks = try devices[0].tasks
        // Also of a task that was deleted afterwards.
        let offered = try devices.flatMap {
            try $0.store.database.rows(
                "SELECT other ->> 'title' FROM sync_conflicts WHERE field = 'title'"
            ) { $0.text(0) }
        }
        #expect(words.subtracting(tasks.flatMap(Self.words) + offered) == [], told)
        // The first tag tells a task from all others, apart from the occurrences of its series.
        let open = tasks.filter { !$0.isDone && $0.parent == nil }.compactMap {
            $0.tags.first { $0.hasPrefix("id") }
        }
        #expect(open.sorted() == Set(open).sorted(), told)
    }

    static func words(in task: TaskRecord) -> [String] {
        [task.title] + task.tags + task.notes.split(separator: "\n").map(String.init)
    }

    func word() -> String {
        count += 1
        words.insert("w\(count)")
        return "w\(count)"
    }

    func edit(_ device: Device) throws {
        // In an order that depends on the seed alone.
        let tasks = try device.tasks.filter { !$0.isDone }.sorted { $0.title < $1.title }
        let list = try device.list(random.pick(["Work", "Work", "Other"]))
        guard tasks.count > 2, !random.chance(0.15) else {
            let line = "\(word()) @id\(count) " + random.pick(["", "", "#A", "#B", "every day"])
            story.append("add \(line) to \(list.name)")
            var typed = QuickAdd(line, today: .today)
            typed.task.id = UUID(naming: line)
            try device.store.edit { try $0.add(typed, at: .end(of: list.id)) }
            return
        }
        let (task, other) = (random.pick(tasks), random.pick(tasks))
        let action = random.int(0..<10)
        story.append(
            "action \(action) on \(task.title), \(other.title), \(list.name), next w\(count + 1)")
        try device.store.edit { editor in
            switch action {
            case 0:
                words.remove(task.title)
                try editor.update([task.id]) { $0.title = word() }
            case 1:
                try editor.update([task.id]) { $0.notes += ($0.notes.isEmpty ? "" : "\n") + word() }
            case 2: try editor.update([task.id]) { $0.tags.append(word()) }
            case 3:
                try editor.update([task.id]) {
                    $0.reschedule(toDay: Day.today.adding(days: random.int(0..<9)))
                }
            case 4: try editor.complete([task.id])
            case 5:
                words.subtract(try editor.storedTree.family(of: task).flatMap(Self.words))
                try editor.remove([task.id])
            case 6: try editor.move([task.id], to: .end(of: list.id))
            case 7, 8:
                guard try editor.sync.obstacle(toPutting: task, under: other) == nil else { return }
                try editor.move([task.id], to: action == 7 ? .before(other.id) : .inside(other.id))
            default:
                let title = word()
                try editor.add(
                    TaskRecord(id: UUID(naming: title), title: title), at: .inside(task.id))
            }
        }
    }
}
