extension Array where Element: Comparable {
    /// The indices, rising, of the `wanted` largest elements and of any that tie with the least of them.
    /// Starting at the end where the largest are likely to be spares most of the work.
    func indicesOfLargest(_ wanted: Int, likelyAtEnd: Bool) -> [Int] {
        guard wanted < count else { return [Int](indices) }
        // A sorted array is a heap with its least element on top.
        var heap = [Element](likelyAtEnd ? suffix(wanted) : prefix(wanted)).sorted()
        var least = heap[0]
        for step in wanted..<count {
            let element = self[likelyAtEnd ? count - 1 - step : step]
            guard element > least else { continue }
            heap.replaceTopOfHeap(with: element)
            least = heap[0]
        }
        var found: [Int] = []
        for index in indices where !(self[index] < least) { found.append(index) }
        return found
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
