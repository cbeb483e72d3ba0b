import DaybookIndex

/// Entries by ascending id, each with a score.
struct Hits {
    /// Where one list is so many times as long as another, its stretches are copied whole.
    private static let lopsided: Int = 32

    var ids: [Int]
    var scores: [Float]

    init(ids: [Int], scores: [Float]) {
        self.ids = ids
        self.scores = scores
    }

    /// All with the score zero.
    init(ids: [Int] = []) {
        self.init(ids: ids, scores: Array(repeating: 0, count: ids.count))
    }

    init(_ scores: [Int: Float]) {
        let sorted = scores.sorted { $0.key < $1.key }
        self.init(ids: sorted.map(\.key), scores: sorted.map(\.value))
    }

    var count: Int { ids.count }
    var isEmpty: Bool { ids.isEmpty }

    @inline(__always)
    mutating func append(_ id: Int, score: Float) {
        ids.append(id)
        scores.append(score)
    }

    func score(of id: Int) -> Float? {
        let index = ids.firstIndex(notBelow: id, from: 0)
        return index < count && ids[index] == id ? scores[index] : nil
    }

    /// The other's score for each of these entries, or zero.
    func scores(in other: Hits) -> [Float] {
        var found = [Float](repeating: 0, count: count)
        ids.forEachShared(with: other.ids) { found[$0] = other.scores[$1] }
        return found
    }

    @inline(__always)
    func filter(_ isKept: (_ index: Int) -> Bool) -> Hits {
        Self.build(most: count) { add in
            for index in ids.indices { add(ids[index], scores[index], isKept(index)) }
        }
    }

    /// Scores add up, here and in `intersection`.
    func union(_ other: Hits) -> Hits {
        if isEmpty || other.isEmpty { return isEmpty ? other : self }
        if count > Self.lopsided * other.count { return inserting(other) }
        if other.count > Self.lopsided * count { return other.inserting(self) }
        return Self.build(most: count + other.count) { add in
            var mine = 0
            var theirs = 0
            while mine < count && theirs < other.count {
                // Numbers instead of branches, which the processor could not predict.
                let takesMine = ids[mine] <= other.ids[theirs] ? 1 : 0
                let takesTheirs = other.ids[theirs] <= ids[mine] ? 1 : 0
                let choices = SIMD3(scores[mine], scores[mine] + other.scores[theirs], other.scores[theirs])
                add(min(ids[mine], other.ids[theirs]), choices[1 &+ takesTheirs &- takesMine], true)
                mine &+= takesMine
                theirs &+= takesTheirs
            }
            for rest in mine..<count { add(ids[rest], scores[rest], true) }
            for rest in theirs..<other.count { add(other.ids[rest], other.scores[rest], true) }
        }
    }

    private func inserting(_ few: Hits) -> Hits {
        var all = Hits()
        all.ids.reserveCapacity(count + few.count)
        all.scores.reserveCapacity(count + few.count)
        var start = 0
        for (id, score) in zip(few.ids, few.scores) {
            let end = ids.firstIndex(notBelow: id, from: start)
            all.ids += ids[start..<end]
            all.scores += scores[start..<end]
            let isShared = end < count && ids[end] == id
            all.append(id, score: isShared ? scores[end] + score : score)
            start = isShared ? end + 1 : end
        }
        all.ids += ids[start...]
        all.scores += scores[start...]
        return all
    }

    func intersection(_ other: Hits) -> Hits {
        Self.build(most: min(count, other.count)) { add in
            ids.forEachShared(with: other.ids) { add(ids[$0], scores[$0] + other.scores[$1], true) }
        }
    }

    func subtracting(_ other: Hits) -> Hits {
        let excluded = EntrySet(other.ids)
        return filter { !excluded.contains(ids[$0]) }
    }

    /// `fill` adds entries by ascending id, and no more than `most` are kept. One that is not wanted is written all the
    /// same and then overwritten, which is quicker than deciding whether to write it.
    @inline(__always)
    static func build(
        most: Int, _ fill: (_ add: (_ id: Int, _ score: Float, _ isWanted: Bool) -> Void) throws -> Void
    ) rethrows -> Hits {
        var scores: [Float] = []
        let ids = try [Int](unsafeUninitializedCapacity: most + 1) { idBuffer, idCount in
            let idSlots = idBuffer
            scores = try [Float](unsafeUninitializedCapacity: most + 1) { scoreBuffer, scoreCount in
                let scoreSlots = scoreBuffer
                var count = 0
                try fill { id, score, isWanted in
                    idSlots[count] = id
                    scoreSlots[count] = score
                    count = min(count &+ (isWanted ? 1 : 0), most)
                }
                scoreCount = count
            }
            idCount = scores.count
        }
        return Hits(ids: ids, scores: scores)
    }
}
