/// The user's order: by section, then by position, with subtasks after their parent.
struct TreeOrder {
    typealias RecordIndex = TaskTree.RecordIndex

    let nodes: [TaskTree.Node]

    /// Takes the displaced tasks and their subtasks out of a sorted array, and puts back in
    /// order those that still exist.
    func repairing(_ order: [RecordIndex], displaced: [RecordIndex]) -> [RecordIndex] {
        var isLoose: [Bool] = Array(repeating: false, count: nodes.count)
        for recordIndex in displaced { isLoose[Int(recordIndex)] = true }
        var loose: [RecordIndex] = displaced.filter { nodes[Int($0)].exists }
        // Subtasks follow their parent, so a node need be looked at only right after a loose one.
        var followsLoose: Bool = false
        var fixed: [RecordIndex] = order
        var kept: Int = 0
        for recordIndex in order {
            let parent: RecordIndex = followsLoose ? nodes[Int(recordIndex)].parent : -1
            if !isLoose[Int(recordIndex)] && parent >= 0 && isLoose[Int(parent)] {
                isLoose[Int(recordIndex)] = true
                loose.append(recordIndex)
            }
            followsLoose = isLoose[Int(recordIndex)]
            fixed[kept] = recordIndex
            if !followsLoose { kept += 1 }
        }
        fixed.removeLast(fixed.count - kept)
        return merging(loose, into: fixed)
    }

    /// Adds to a sorted array the tasks that it lacks.
    func merging(_ loose: [RecordIndex], into fixed: [RecordIndex]) -> [RecordIndex] {
        var merged: [RecordIndex] = []
        merged.reserveCapacity(fixed.count + loose.count)
        var start: Int = 0
        for recordIndex in loose.sorted(by: precedes) {
            let low: Int = fixed[start...].boundary { precedes($0, recordIndex) }
            if low > start { merged += fixed[start..<low] }
            merged.append(recordIndex)
            start = low
        }
        merged += fixed[start...]
        return merged
    }

    /// Complexity: O(depth).
    func precedes(_ first: RecordIndex, _ second: RecordIndex) -> Bool {
        var (left, right): (Int, Int) = (Int(first), Int(second))
        if nodes[left].section != nodes[right].section {
            return nodes[left].section < nodes[right].section
        }
        if nodes[left].parent != nodes[right].parent {
            let (leftDepth, rightDepth): (Int, Int) = (depth(of: left), depth(of: right))
            let shared: Int = min(leftDepth, rightDepth)
            for _ in shared..<leftDepth { left = Int(nodes[left].parent) }
            for _ in shared..<rightDepth { right = Int(nodes[right].parent) }
            if left == right { return leftDepth < rightDepth }
            for _ in 0..<shared where nodes[left].parent != nodes[right].parent {
                (left, right) = (Int(nodes[left].parent), Int(nodes[right].parent))
            }
        }
        return (nodes[left].position, nodes[left].key) < (nodes[right].position, nodes[right].key)
    }

    /// Bounded, so that a cycle written into the file by another program can't hang the list.
    private func depth(of recordIndex: Int) -> Int {
        var (current, depth): (Int, Int) = (recordIndex, 0)
        while nodes[current].parent >= 0 && depth <= Limits.subtaskDepth {
            (current, depth) = (Int(nodes[current].parent), depth + 1)
        }
        return depth
    }
}
