import DaybookIndex

/// Entries by rising id, each with a number: a score, or how often a term occurs.
struct Hits {
    var ids: [Int]
    var scores: [Float]

    init(ids: [Int], scores: [Float]) {
        self.ids = ids
        self.scores = scores
    }

    /// All with the value zero.
    init(ids: [Int] = []) {
        self.init(ids: ids, scores: Array(repeating: 0, count: ids.count))
    }

    var count: Int { ids.count }
    var isEmpty: Bool { ids.isEmpty }

    func score(of id: Int) -> Float? {
        let index = ids.firstIndex(notBelow: id, from: 0)
        return index < count && ids[index] == id ? scores[index] : nil
    }

    func filter(_ isKept: (_ index: Int) -> Bool) -> Hits {
        Self.build(most: count) { add in
            for index in ids.indices where isKept(index) { add(ids[index], scores[index]) }
        }
    }

    /// Values add up, here and in `intersection`.
    func union(_ other: Hits) -> Hits {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        return Self.build(most: count + other.count) { add in
            var theirs = 0
            for mine in ids.indices {
                while theirs < other.count && other.ids[theirs] < ids[mine] {
                    add(other.ids[theirs], other.scores[theirs])
                    theirs &+= 1
                }
                let isShared = theirs < other.count && other.ids[theirs] == ids[mine]
                add(ids[mine], scores[mine] + (isShared ? other.scores[theirs] : 0))
                if isShared { theirs &+= 1 }
            }
            for rest in theirs..<other.count { add(other.ids[rest], other.scores[rest]) }
        }
    }

    func intersection(_ other: Hits) -> Hits {
        Self.build(most: min(count, other.count)) { add in
            ids.forEachShared(with: other.ids) { add(ids[$0], scores[$0] + other.scores[$1]) }
        }
    }

    func subtracting(_ other: Hits) -> Hits {
        var isShared = [Bool](repeating: false, count: count)
        ids.forEachShared(with: other.ids) { mine, _ in isShared[mine] = true }
        return filter { !isShared[$0] }
    }

    /// The other's value for each of these entries, or zero.
    func scores(in other: Hits) -> [Float] {
        var found = [Float](repeating: 0, count: count)
        ids.forEachShared(with: other.ids) { found[$0] = other.scores[$1] }
        return found
    }

    /// `fill` must add no more than `most`, by rising id.
    @inline(__always)
    static func build(most: Int, _ fill: (_ add: (Int, Float) -> Void) -> Void) -> Hits {
        var values: [Float] = []
        let ids = [Int](unsafeUninitializedCapacity: most) { idBuffer, idCount in
            let ids = idBuffer
            var count = 0
            values = [Float](unsafeUninitializedCapacity: most) { valueBuffer, valueCount in
                let values = valueBuffer
                fill { id, value in
                    ids[count] = id
                    values[count] = value
                    count &+= 1
                }
                valueCount = count
            }
            idCount = count
        }
        return Hits(ids: ids, scores: values)
    }
}
