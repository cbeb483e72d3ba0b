extension Array where Element: Comparable {
    /// In a sorted array. It gallops, so it is quick both when the answer is near and when it is far.
    @inlinable @inline(__always)
    package func firstIndex(notBelow wanted: Element, from start: Int) -> Int {
        var (low, step) = (start, 1)
        while low &+ step <= count && self[low &+ step &- 1] < wanted {
            low &+= step
            step &*= 2
        }
        var high = Swift.min(low &+ step &- 1, count)
        while low < high {
            let middle = (low &+ high) / 2
            if self[middle] < wanted { low = middle &+ 1 } else { high = middle }
        }
        return low
    }

    /// For two sorted arrays, gives the index in each of every element that both have.
    @inlinable @inline(__always)
    package func forEachShared(with other: [Element], _ body: (_ mine: Int, _ theirs: Int) -> Void) {
        var (mine, theirs) = (0, 0)
        // Lists of like size are merged without branches, which the processor could not predict.
        let gallops = count > 8 * other.count || other.count > 8 * count
        while mine < count && theirs < other.count {
            let (left, right) = (self[mine], other[theirs])
            if left == right { body(mine, theirs) }
            if gallops && left != right {
                if left < right {
                    mine = firstIndex(notBelow: right, from: mine &+ 1)
                } else {
                    theirs = other.firstIndex(notBelow: left, from: theirs &+ 1)
                }
            } else {
                mine &+= left <= right ? 1 : 0
                theirs &+= right <= left ? 1 : 0
            }
        }
    }
}
