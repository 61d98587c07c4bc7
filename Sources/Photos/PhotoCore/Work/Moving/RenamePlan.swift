import PhotoMedia
import Platform

/// The new names of some pictures. The preview shows it, and the renaming carries it out.
package struct RenamePlan {
    package struct Row: Equatable, Sendable {
        package let old: String
        package let new: String
        /// Whether the name that it was to get is taken.
        package let isNumbered: Bool
    }

    private var items: [ItemFiles]
    private var stems: [[UInt8]]
    private var isNumbered: [Bool]

    /// Reads the pictures' folders. They are numbered in the order given.
    package init(_ photos: [Photo], pattern: NamePattern) throws(FileFailure) {
        let folders = FolderIndexes()
        items = try photos.map { photo throws(FileFailure) in try ItemFiles(photo.media, folders) }
        stems = photos.enumerated().map { pattern.stem(for: $1, number: $0 + 1, of: photos.count) }
        isNumbered = Array(repeating: false, count: photos.count)
        let changing: [Int] = items.indices.filter { stems[$0] != items[$0].stem }
        let leaving = Set(changing.flatMap { items[$0].ownFiles })
        for (folder, numbers) in Dictionary(grouping: changing, by: { photos[$0].path.parent }) {
            var taken = TakenNames(in: try folders.index(of: folder), leaving: leaving)
            for number in numbers {
                let free: [UInt8] = taken.take(stems[number], names: items[number].names)
                (isNumbered[number], stems[number]) = (free != stems[number], free)
            }
        }
    }

    package var rows: [Row] {
        items.indices.map { number in
            let name: DiskFile.Name = items[number].names(withStem: stems[number])[0]
            return Row(
                old: items[number].picture.displayName, new: String(fileName: name[...]),
                isNumbered: isNumbered[number])
        }
    }

    /// A picture whose name another is to get goes first. In a ring of such, one makes way.
    func run(with mover: Mover, _ work: Work) {
        var items: [ItemFiles] = items
        var waiting = Set(items.indices.filter { stems[$0] != items[$0].stem })
        work.report.skipped += items.count - waiting.count
        var holders: [BytePath: Int] = [:]
        for number in waiting {
            for file in items[number].ownFiles {
                holders[file.parent.appending(file.name.map(\.asciiLowercased))] = number
            }
        }
        var parked: Set<Int> = []
        func blocker(of number: Int) -> Int? {
            TakenNames.claims(of: items[number].names(withStem: stems[number]))
                .compactMap { holders[items[number].picture.parent.appending($0)] }
                .first { $0 != number && waiting.contains($0) && !parked.contains($0) }
        }
        work.each(waiting.sorted()) { first in
            var (chain, inChain): ([Int], Set<Int>) = (
                waiting.contains(first) ? [first] : [], [first]
            )
            while let number: Int = chain.last {
                guard let other: Int = blocker(of: number) else {
                    waiting.remove(chain.removeLast())
                    rename(&items[number], number, with: mover, work)
                    continue
                }
                if inChain.insert(other).inserted {
                    chain.append(other)
                } else {
                    parked.insert(other)
                    try? mover.relocate(
                        &items[other], to: items[other].picture.parent,
                        stem: items[other].stem + " (renaming)".utf8)
                }
            }
        }
    }

    /// A failure must not leave the rest of its chain half done.
    private func rename(_ item: inout ItemFiles, _ number: Int, with mover: Mover, _ work: Work) {
        do {
            try mover.relocate(&item, to: item.picture.parent, stem: stems[number])
            mover.noteDone()
            if isNumbered[number] { work.report.numbered += 1 }
        } catch {
            work.report.failures += [error as? FileFailure].compactMap { $0 }
        }
    }
}
