import Foundation
import Synchronization
import TestSupport
import Testing

@testable import Platform

@MainActor
struct WatchingTests {
    private func eventually(_ condition: () -> Bool) async throws {
        for _ in 0..<1000 where !condition() { try await Task.sleep(for: .milliseconds(10)) }
        #expect(condition())
    }

    /// A test may not set the machine's clock, so it asks the kernel how the timer was set.
    @Test func theTimerIsOneThatTheKernelEndsWhenTheClockJumps() throws {
        let ticker = WallClockTicker {}
        let stream = try #require(fopen("/proc/self/fdinfo/\(ticker.descriptor)", "r"))
        defer { withExtendedLifetime(ticker) { _ = fclose(stream) } }
        var bytes = [UInt8](repeating: 0, count: 1000)
        let count = fread(&bytes, 1, bytes.count, stream)
        let lines = String(decoding: bytes.prefix(count), as: UTF8.self).split(separator: "\n")
        // The wall clock; an absolute time, and cancelled when the clock is set.
        #expect(lines.contains("clockid: 0") && lines.contains("settime flags: 03"))
    }

    @Test func aNewTimeZoneGivesATick() async throws {
        let folder = try ScratchFolder()
        var ticks = 0
        let ticker = WallClockTicker(seconds: 1 << 32, zoneFile: BytePath(folder["localtime"])) {
            ticks += 1
        }
        defer { withExtendedLifetime(ticker) {} }
        symlink("Europe/Oslo", folder["localtime"])
        try await eventually { ticks == 1 }
    }

    @Test func filesAndFoldersAreToldApart() async throws {
        let folder = try ScratchFolder()
        let seen = Mutex<[FolderWatcher.Change]>([])
        let watcher = FolderWatcher(queue: .main) { new in seen.withLock { $0 += new } }
        defer { withExtendedLifetime(watcher) {} }
        #expect(watcher?.watch(BytePath(folder.path)) == true)
        #expect(watcher?.watch(BytePath(folder["missing"])) == false)
        symlink("anywhere", folder["link"])
        mkdir(folder["inner"], 0o700)
        let expected: [FolderWatcher.Change] = [
            .file(BytePath(folder["link"])), .folder(BytePath(folder["inner"])),
        ]
        try await eventually { seen.withLock { $0 } == expected }
    }
}
