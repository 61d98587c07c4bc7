import TaskCore

extension TaskImporter {
    /// A task for each line of pasted text. List markers leave the titles, a ticked box means done,
    /// indentation makes subtasks, and the rest of a line is read as the new-task entry would.
    ///
    /// - Parameter sections: Those that a `#marker` may mean.
    package func read(pasted text: String, into section: String, among sections: [SectionRecord])
        throws -> ImportResult
    {
        guard text.utf8.count <= largestFile else {
            throw ImportError.tooLarge(limit: largestFile)
        }
        let source: SourceText = try SourceText(Array(text.utf8))
        let builder: ImportBuilder = ImportBuilder(self, size: source.bytes.count)
        var indentation: Indentation = Indentation()
        for line in source.lines {
            try builder.reach(line.bytes.startIndex)
            let indent: ArraySlice<UInt8> = line.bytes.prefix(while: \.isBlank)
            var rest: ArraySlice<UInt8> = line.bytes[indent.endIndex...]
            rest = rest.afterListMarker(needsSpace: true) ?? rest
            if rest.starts(with: "•".utf8) { rest.removeFirst("•".utf8.count) }
            let box: CheckBox? = CheckBox(rest).flatMap { $0.isStandard ? $0 : nil }
            let typed: QuickAdd = QuickAdd(String(fileBytes: box?.rest ?? rest), today: today)
            guard !typed.task.title.isEmpty else { continue }
            var entry: Entry = Entry(line: line.number, task: typed.task)
            entry.section =
                typed.section
                ?? section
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

extension String {
    /// Whether more than one line has something on it.
    package var hasSeveralLines: Bool {
        drop(while: \.isWhitespace).drop { !$0.isNewline }.contains { !$0.isWhitespace }
    }
}
