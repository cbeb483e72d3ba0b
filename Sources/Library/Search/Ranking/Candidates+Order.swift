import DaybookIndex

struct Ranked {
    let id: Int
    let score: Float
}

// Only the candidates that a page needs are put in order.
extension Candidates {
    /// Those whose ranks lie in `range`.
    func ranked(_ range: Range<Int>, sort: SearchRequest.Sort = .relevance, seed: UInt64 = 0) throws -> [Ranked] {
        let range = range.clamped(to: 0..<hits.count)
        guard !range.isEmpty else { return [] }
        switch sort {
        case .relevance where hasScores: return Array(try sortedByScore(breakingTiesIn: range)[range])
        case .relevance, .newest: return try byDate(range, newestFirst: true)
        case .oldest: return try byDate(range, newestFirst: false)
        case .random: return shuffled(range, seed: seed)
        }
    }

    /// The ids of the best so many, ascending. Their order among themselves would cost a look at their dates.
    func idsOfBest(_ count: Int) throws -> [Int] {
        guard count < hits.count else { return ids }
        guard hasScores else { return try ranked(0..<count).map(\.id).sorted() }
        return try sortedByScore(breakingTiesIn: count - 1..<count).prefix(count).map(\.id).sorted()
    }

    /// All up to the end of the range. Within it, equal scores go newest first.
    private func sortedByScore(breakingTiesIn range: Range<Int>) throws -> [Ranked] {
        var ranked = hits.scores.indicesOfLargest(range.upperBound, likelyAtEnd: true).map(candidate)
        ranked.sort { $0.score > $1.score }
        try breakTies(in: &ranked, touching: range)
        return ranked
    }

    /// Entries of one instant go by id, in the same direction.
    private func byDate(_ range: Range<Int>, newestFirst: Bool) throws -> [Ranked] {
        let direction = newestFirst ? 1 : -1
        let keys = try stamps.map(hits.ids) { DateAndStar(bits: $1).precedence(newestFirst: newestFirst) }
        let order = keys.indicesOfLargest(range.upperBound, likelyAtEnd: newestFirst).sorted {
            keys[$0] != keys[$1] ? keys[$0] > keys[$1] : direction * $0 > direction * $1
        }
        return order[range].map(candidate)
    }

    /// An entry's key depends on its id and the seed alone, so a new entry does not reorder the others.
    private func shuffled(_ range: Range<Int>, seed: UInt64) -> [Ranked] {
        let start = Self.splitMix(seed)
        let keys = hits.ids.map { Self.splitMix(start &+ UInt64(truncatingIfNeeded: $0)) }
        let order = keys.indicesOfLargest(range.upperBound, likelyAtEnd: false).sorted { keys[$0] > keys[$1] }
        return order[range].map(candidate)
    }

    private func candidate(at index: Int) -> Ranked { Ranked(id: hits.ids[index], score: hits.scores[index]) }

    /// Dates are read only for the runs of equal scores that reach into the range.
    private func breakTies(in ranked: inout [Ranked], touching range: Range<Int>) throws {
        var start = range.lowerBound
        while start > 0 && ranked[start - 1].score == ranked[start].score { start -= 1 }
        while start < range.upperBound {
            var end = start + 1
            while end < ranked.count && ranked[end].score == ranked[start].score { end += 1 }
            if end > start + 1 {
                ranked.replaceSubrange(start..<end, with: try newestFirst(Array(ranked[start..<end])))
            }
            start = end
        }
    }

    private func newestFirst(_ tied: [Ranked]) throws -> [Ranked] {
        let keys = try stamps.map(tied.map(\.id)) { DateAndStar(bits: $1).precedence(newestFirst: true) }
        let order = tied.indices.sorted {
            keys[$0] != keys[$1] ? keys[$0] > keys[$1] : tied[$0].id > tied[$1].id
        }
        return order.map { tied[$0] }
    }

    /// The SplitMix64 generator's step. No two numbers give the same result.
    private static func splitMix(_ number: UInt64) -> UInt64 {
        var mixed = number &+ 0x9E37_79B9_7F4A_7C15
        mixed = (mixed ^ mixed >> 30) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return mixed ^ mixed >> 31
    }
}
