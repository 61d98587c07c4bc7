import FoundationEssentials
import TaskCore

extension TaskImporter {
    /// A task for each line of pasted text. List markers leave the titles, a ticked box means done,
    /// indentation makes subtasks, and the rest of a line is read as the new-task entry would.
    ///
    /// - Parameters:
    ///   - filing: What the place and group that the text is pasted in give their tasks.
    ///   - directory: Has all that a `#marker` may mean.
    package func read(pasted text: String, filedAs filing: Filing, in directory: Directory) throws
        -> ImportResult
    {
        guard text.utf8.count <= largestFile else {
            throw ImportError.tooLarge(limit: largestFile)
        }
        let source: SourceText = try SourceText(Array(text.utf8))
        let builder: ImportBuilder = ImportBuilder(self, size: source.bytes.count)
        let home: UUID = filing.section ?? SectionRecord.inboxID
        var targets: [String?: Directory.Target] = [:]
        var indentation: Indentation = Indentation()
        for line in source.lines {
            try builder.reach(line.bytes.startIndex)
            let indent: ArraySlice<UInt8> = line.bytes.prefix(while: \.isBlank)
            var rest: ArraySlice<UInt8> = line.bytes[indent.endIndex...]
            rest = rest.afterListMarker(needsSpace: true) ?? rest
            if rest.starts(with: "•".utf8) { rest.removeFirst("•".utf8.count) }
            let box: CheckBox? = CheckBox(rest).flatMap { $0.isStandard ? $0 : nil }
            var draft = TaskDraft()
            draft.text = String(fileBytes: box?.rest ?? rest)
            let typed: QuickAdd = draft.task(filedAs: filing, today: today)
            guard !typed.task.title.isEmpty else { continue }
            let target: Directory.Target =
                targets[typed.section]
                ?? typed.target(in: directory, from: directory.list(holding: home).id)
                ?? .section(home)
            targets[typed.section] = target
            var entry: Entry = Entry(line: line.number, task: typed.task)
            (entry.list, entry.section) = directory.names(of: target)
            entry.task.completed = box?.isTicked == true ? builder.now : nil
            indentation.nest(&entry.task, level: indent.count + 3 * indent.count { $0 == .tab })
            try builder.add(entry)
        }
        let result: ImportResult = builder.finish(format: nil)
        guard !result.document.tasks.isEmpty else {
            throw ImportError.noTasks(.todoTxt, result.problems)
        }
        return result
    }
}

extension Directory {
    fileprivate func names(of target: Target) -> (list: ListName, section: String) {
        let (holder, name): (ListRecord, String) =
            switch target {
            case .section(let id): (list(holding: id), section(id)?.name ?? "")
            case .newSection(let name, let id): (list(holding: id), name)
            }
        return (ListName(name: holder.name, id: holder.id), name)
    }
}

extension String {
    /// Whether more than one line has something on it.
    package var hasSeveralLines: Bool {
        drop(while: \.isWhitespace).drop { !$0.isNewline }.contains { !$0.isWhitespace }
    }
}
