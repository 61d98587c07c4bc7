import Database
import Foundation
import TestSupport

@testable import TaskCore

/// A folder for a store, with the things that users and crashes do to its files.
struct StoreFolder {
    let folder: ScratchFolder
    var path: String { folder["tasks.db"] }
    var backups: Backups { Backups(ofStoreAt: path) }

    init() throws { folder = try ScratchFolder() }

    /// Opens the store, adds tasks in one step, and closes it.
    func add(_ titles: [String], backingUpOn day: Day? = nil) throws {
        let store = try TaskStore(path: path)
        try store.add(titles)
        if let day { try backups.makeIfDue(of: store, today: day) }
    }

    func titles() throws -> [String] { try TaskStore(path: path).titles }

    func bytes(_ suffix: String = "") throws -> Data {
        try Data(contentsOf: URL(fileURLWithPath: path + suffix))
    }

    /// Keeps the inode, as `cp` does.
    func overwrite(_ suffix: String = "", with data: Data) throws {
        let file = open(path + suffix, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
        try FileHandle(fileDescriptor: file, closeOnDealloc: true).write(contentsOf: data)
        // A test is quicker than the tick of the clock that stamps files.
        try FileManager.default.setAttributes(
            [.modificationDate: Date() + 1], ofItemAtPath: path + suffix)
    }

    /// The files as a crash at this moment would leave them, in another folder.
    func crashed() throws -> StoreFolder {
        let copy = try StoreFolder()
        for suffix in ["", "-wal", "-shm"] { try copy.overwrite(suffix, with: bytes(suffix)) }
        return copy
    }

    func names() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted()
    }
}

extension TaskStore {
    var titles: [String] { get throws { try document().tasks.map(\.title) } }

    func add(_ titles: [String]) throws {
        try edit { try $0.merge(TaskDocument(tasks: titles.map { TaskRecord(title: $0) })) }
    }
}

func numbered(_ name: String, _ count: Int) -> [String] { (1...count).map { "\(name) \($0)" } }
