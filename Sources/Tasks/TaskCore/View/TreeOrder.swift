/// The user's order: by section, then by position, with subtasks after their parent.
struct TreeOrder {
    typealias RecordIndex = TaskTree.RecordIndex

    let nodes: [TaskTree.Node]

    /// Takes the displaced tasks and their subtasks out of a sorted array, and puts back in their
    /// new places those that still exist.
    func repairing(_ order: [RecordIndex], displaced: [RecordIndex]) -> [RecordIndex] {
        var isLoose: [Bool] = Array(repeating: false, count: nodes.count)
        for slot in displaced { isLoose[Int(slot)] = true }
        var loose: [RecordIndex] = displaced.filter { nodes[Int($0)].exists }
        // Subtasks follow their parent, so a node need be looked at only right after a loose one.
        var followsLoose: Bool = false
        var fixed: [RecordIndex] = order
        var kept: Int = 0
        for slot in order {
            let parent: RecordIndex = followsLoose ? nodes[Int(slot)].parent : -1
            if !isLoose[Int(slot)] && parent >= 0 && isLoose[Int(parent)] {
                isLoose[Int(slot)] = true
                loose.append(slot)
            }
            followsLoose = isLoose[Int(slot)]
            fixed[kept] = slot
            if !followsLoose { kept += 1 }
        }
        fixed.removeLast(fixed.count - kept)
        return merging(loose, into: fixed)
    }

    /// Puts tasks that a sorted array lacks in their places.
    func merging(_ loose: [RecordIndex], into fixed: [RecordIndex]) -> [RecordIndex] {
        var merged: [RecordIndex] = []
        merged.reserveCapacity(fixed.count + loose.count)
        var start: Int = 0
        for slot in loose.sorted(by: precedes) {
            let low: Int = fixed[start...].boundary { precedes($0, slot) }
            if low > start { merged += fixed[start..<low] }
            merged.append(slot)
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
    private func depth(of slot: Int) -> Int {
        var (current, depth): (Int, Int) = (slot, 0)
        while nodes[current].parent >= 0 && depth <= Limits.subtaskDepth {
            (current, depth) = (Int(nodes[current].parent), depth + 1)
        }
        return depth
    }
}

extension ArraySlice {
    /// The index of the first element that fails `isBefore`, when all that pass it come first.
    func boundary(_ isBefore: (Element) -> Bool) -> Int {
        var (low, high): (Int, Int) = (startIndex, endIndex)
        while low < high {
            let middle: Int = (low + high) / 2
            if isBefore(self[middle]) { low = middle + 1 } else { high = middle }
        }
        return low
    }
}
