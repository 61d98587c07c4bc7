import Dispatch
import Glibc
import PhotoMedia
import Platform

/// A look at one folder of the disk, with all that another thread needs for it.
struct FolderJob: Sendable {
    struct Contents: Sendable {
        let inode: Int
        let drive: BytePath
        /// Nil if only some files were asked for.
        let names: OpenFolder.Names?
        let sidecars: SidecarIndex
        var files: [DiskFile] = []
        var gone: [DiskFile.Name] = []
        /// What there was no time to look at.
        var rest: [DiskFile.Name] = []
        /// Nil unless it was tried.
        var watch: FolderWatcher.Outcome?
    }

    enum Finding: Sendable {
        case present(Contents)
        case away
        case gone
    }

    let folder: FolderRecord
    /// The highest folder whose scan gets to this one, unless that was seen to be deleted.
    let top: FolderRecord?
    /// The files to look at; nil for all, and the subfolders too.
    let names: [DiskFile.Name]?
    /// Nil unless the folder's names have just been read.
    let sidecars: SidecarIndex?
    /// A file to look at with all the others, even if a scan would skip it.
    let guest: DiskFile.Name?

    /// Runs the first of `jobs`, and more while they are quick.
    static func run(_ jobs: [FolderJob], cache: BytePath, watcher: FolderWatcher?) -> [Finding] {
        let start: DispatchTime = .now()
        let cacheStatus: FileStatus? = cache.status()
        var drives: [dev_t: BytePath] = [:]
        var findings: [Finding] = []
        for job in jobs {
            findings.append(job.run(cache: cacheStatus, watcher: watcher, drives: &drives))
            if DispatchTime.now() > start + .milliseconds(4) { break }
        }
        return findings
    }

    private func run(cache: FileStatus?, watcher: FolderWatcher?, drives: inout [dev_t: BytePath])
        -> Finding
    {
        do throws(OpenFolder.Failure) {
            let open = try OpenFolder(folder.path, followingLink: !folder.isListed)
            let inode: Int = open.status.inode
            // It is watched before it is read, so that no change is missed.
            let watch: FolderWatcher.Outcome? =
                names == nil ? watcher?.add(folder.path) ?? .noneToSpare : nil
            // Even for a few files all names are read, as only those tell which sidecars there are.
            var all: OpenFolder.Names =
                sidecars == nil
                ? try open.names(skipping: cache, newestFirst: names == nil && !folder.isScanned)
                : OpenFolder.Names()
            let device: dev_t = open.status.device
            let drive: BytePath = drives[device] ?? Drive.mountPoint(of: folder.path)
            drives[device] = drive
            if folder.inode != nil, inode != folder.inode || drive != folder.drive {
                let isEmpty: Bool = try open.names(skipping: cache).isEmpty
                if isEmpty, isAway { return .away }
            }
            if let guest, !all.pictures.contains(guest) { all.pictures.append(guest) }
            var contents = Contents(
                inode: inode, drive: drive, names: names == nil ? all : nil,
                sidecars: sidecars ?? SidecarIndex(all.sidecars, pictures: all.pictures),
                watch: watch)
            look(at: names ?? all.pictures, in: open, into: &contents)
            return .present(contents)
        } catch {
            return !error.isAbsence || isAway ? .away : .gone
        }
    }

    private func look(at names: [DiskFile.Name], in open: OpenFolder, into contents: inout Contents)
    {
        let end: DispatchTime = .now() + .milliseconds(90)
        for (index, name) in names.enumerated() {
            if index % 16 == 15, DispatchTime.now() > end {
                contents.rest = Array(names[index...])
                return
            }
            switch open.find(name, sidecars: contents.sidecars.sidecars(of: name)) {
            case .file(let file): contents.files.append(file)
            case .none: contents.gone.append(name)
            case .unknown: break
            }
        }
    }

    /// For a folder that is missing or empty. Nothing shows whether a top folder that vanished as a
    /// whole was deleted or lay on a drive, so it is taken to be away.
    private var isAway: Bool {
        if let drive: BytePath = folder.drive, !Drive.isMounted(at: drive) { return true }
        guard let top, top.inode != nil else { return false }
        do {
            let open = try OpenFolder(top.path, followingLink: true)
            return try open.status.inode != top.inode
                && open.names(skipping: nil).isEmpty
        } catch {
            return true
        }
    }
}
