import Database
import Platform

extension Catalog {
    struct Filing {
        /// One for each file that was not put off.
        var records: [FileRecord] = []
        /// The folders that some of them came from.
        var sources: Set<BytePath> = []
        /// Files in the place of another, which may yet turn up elsewhere with its id.
        var putOff: [DiskFile.Name] = []
    }

    /// Gives each of `files` its id, and notes that `gone` have gone. Only when it `isFinal` does a
    /// file take over the id of one that had its name, as after an editor has saved it.
    func enter(_ files: [DiskFile], gone: [DiskFile.Name], in folder: FolderRecord, isFinal: Bool)
        -> Filing
    {
        guard !files.isEmpty || !gone.isEmpty else { return Filing() }
        let filing: Filing? = file.write { database in
            if try database.folderID(at: folder.path) == nil { try database.save(folder) }
            guard let id: Int = try database.folderID(at: folder.path) else {
                throw FileRecord.Damage()
            }
            var filing = Filing()
            var finder = MoveFinder(database: database)
            for name in gone { try database.lose(name, in: id) }
            for file in files {
                let here: FileRecord? = try database.record(named: file.name, in: id)
                if let here, here.file.hasSameInode(as: file) {
                    filing.records.append(try database.update(here, to: file, in: id))
                } else if let former = try finder.former(of: file, mayBeCopy: here == nil),
                    !file.isBetterMatched(by: here?.file, than: former.file)
                {
                    if let source: BytePath = former.folder { filing.sources.insert(source) }
                    try database.lose(file.name, in: id)
                    filing.records.append(
                        try database.update(former, to: file, in: id, isMove: true))
                } else if let here, isFinal {
                    filing.records.append(try database.update(here, to: file, in: id))
                } else if here != nil {
                    filing.putOff.append(file.name)
                } else {
                    filing.records.append(try database.insert(file, in: id))
                }
            }
            // A file that was linked and then removed may have been seen under both names.
            filing.records = filing.records.reversed().uniqued(by: \.id)
            for path in filing.sources.union([folder.path]) {
                try database.dropListing(of: path)
                unpacked.insert(path)
            }
            return filing
        }
        return filing ?? Filing()
    }
}

extension DiskFile {
    /// FAT and exFAT number their inodes anew at each mount, and a burst shares its time of birth.
    fileprivate func isBetterMatched(by namesake: DiskFile?, than sameInode: DiskFile) -> Bool {
        namesake.map(hasSameSizeAndAge) == true && !hasSameSizeAndAge(as: sameInode)
    }
}

/// `OR FAIL` spares each statement a journal of its own. A failure undoes the whole transaction anyway.
extension Database {
    fileprivate func lose(_ name: DiskFile.Name, in folder: Int) throws {
        try run(
            "UPDATE OR FAIL files SET folder = NULL, lost = ? WHERE folder = ? AND name = ?",
            [Catalog.today, folder, name])
    }

    fileprivate func insert(_ file: DiskFile, in folder: Int) throws -> FileRecord {
        try run("INSERT OR FAIL INTO items DEFAULT VALUES")
        let id: Tile.ID = lastInsertedRow
        guard id <= UInt32.max else { throw FileRecord.Damage() }
        try write(file, row: nil, item: id, in: folder)
        return FileRecord(row: lastInsertedRow, id: id, file: file)
    }

    /// A move changes the status change time. Anywhere else, that has the file read again.
    fileprivate func update(
        _ old: FileRecord, to file: DiskFile, in folder: Int, isMove: Bool = false
    ) throws -> FileRecord {
        var new: FileRecord = old
        new.file = file
        if isMove || file != old.file { try write(file, row: old.row, item: old.id, in: folder) }
        if !file.hasSameSizeAndAge(as: old.file) || (!isMove && file.changed != old.file.changed) {
            new.metadata = nil
            try setMetadata(nil, of: old.id)
        } else if file.sidecarSeal != old.file.sidecarSeal, old.isRead {
            new.isOutdated = true
            try run("UPDATE OR FAIL items SET read = 2 WHERE id = ?", [old.id])
        }
        return new
    }

    private func write(_ file: DiskFile, row: Int?, item: Tile.ID, in folder: Int) throws {
        if let row { try run("DELETE FROM files WHERE id = ?", [row]) }
        try run("INSERT OR FAIL INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)") {
            values in
            values.add(row)
            values.add(item)
            values.add(folder)
            file.name.withUnsafeBytes { values.add(bytes: $0) }
            for number in [
                file.size, file.modified, file.changed, file.inode, file.born, file.device,
            ] {
                values.add(number)
            }
            let sidecars: [UInt8]? =
                file.sidecars.isEmpty
                ? nil : Array(file.sidecars.joined(separator: [DiskFile.separator]))
            values.add(all: [file.target?.blob, sidecars])
            values.add(file.sidecarSeal)
        }
    }
}
