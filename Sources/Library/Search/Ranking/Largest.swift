extension Array where Element: Comparable {
    /// The indices, rising, of the `wanted` largest elements and of any that tie with the least of them.
    /// Starting at the end where the largest are likely to be spares most of the work.
    func indicesOfLargest(_ wanted: Int, likelyAtEnd: Bool) -> [Int] {
        guard wanted < count else { return [Int](indices) }
        // A sorted array is a heap with its least element on top.
        var heap = [Element](likelyAtEnd ? suffix(wanted) : prefix(wanted)).sorted()
        var least = heap[0]
        var found = [Int](likelyAtEnd ? count - wanted..<count : 0..<wanted)
        withUnsafeBufferPointer { elements in
            for step in wanted..<count {
                let index = likelyAtEnd ? count &- 1 &- step : step
                guard _slowPath(elements[index] >= least) else { continue }
                found.append(index)
                heap.replaceTopOfHeap(with: elements[index])
                least = heap[0]
            }
        }
        return found.filter { !(self[$0] < least) }.sorted()
    }

    private mutating func replaceTopOfHeap(with element: Element) {
        var parent = 0
        while 2 * parent + 1 < count {
            var child = 2 * parent + 1
            if child + 1 < count && self[child + 1] < self[child] { child += 1 }
            guard self[child] < element else { break }
            self[parent] = self[child]
            parent = child
        }
        self[parent] = element
    }
}
