import DaybookIndex

/// Puts the hits that a page needs in order, and no more of them.
struct Ranker {
    struct Ranked {
        let id: Int
        var score: Float
        var proximity: Float = 0
    }

    let evaluator: Evaluator
    let evaluation: Evaluation

    private var hits: Hits { evaluation.hits }

    /// The results whose ranks lie in `range`. Equal scores go newest first.
    func results(_ range: Range<Int>, sort: SearchRequest.Sort = .relevance, seed: UInt64 = 0) throws -> [Ranked] {
        let range = range.clamped(to: 0..<hits.count)
        guard !range.isEmpty else { return [] }
        if sort == .random { return shuffled(range, seed: seed) }
        guard sort == .relevance, evaluation.isFused || !evaluation.plan.wanted.isEmpty else {
            return try byDate(range, newestFirst: sort != .oldest)
        }
        let words = evaluation.isFused ? [] : proximityWords
        let candidates = words.count > 1 ? min(Tuning.proximityCandidates, hits.count) : 0
        var ranked = Self.best(max(range.upperBound, candidates), of: hits.scores, scanningBackwards: true)
            .map { Ranked(id: hits.ids[$0], score: hits.scores[$0]) }
        ranked.sort { $0.score > $1.score }
        if range.lowerBound < candidates {
            // Proximity only adds, so these stay ahead of the rest.
            try breakTies(in: &ranked, touching: candidates - 1..<candidates)
            ranked[..<candidates] = try addingProximity(to: ranked[..<candidates], words: words).sorted {
                $0.score > $1.score
            }[...]
        }
        try breakTies(in: &ranked, touching: range)
        return Array(ranked[range])
    }

    private func byDate(_ range: Range<Int>, newestFirst: Bool) throws -> [Ranked] {
        let sign = newestFirst ? 1 : -1
        let keys = try evaluator.index.stamps.map(hits.ids) { sign * DateAndStar(bits: $1).instant }
        return Self.best(range.upperBound, of: keys, scanningBackwards: newestFirst)
            .sorted { (keys[$0], sign * $0) > (keys[$1], sign * $1) }[range]
            .map { Ranked(id: hits.ids[$0], score: hits.scores[$0]) }
    }

    /// An entry's place depends on its id and the seed alone, so a new entry does not reorder the others.
    private func shuffled(_ range: Range<Int>, seed: UInt64) -> [Ranked] {
        let keys = hits.ids.map { Self.splitMix(Self.splitMix(seed) &+ UInt64(truncatingIfNeeded: $0)) }
        return Self.best(range.upperBound, of: keys, scanningBackwards: false).sorted { keys[$0] > keys[$1] }[range]
            .map { Ranked(id: hits.ids[$0], score: hits.scores[$0]) }
    }

    /// No two numbers give the same result.
    private static func splitMix(_ number: UInt64) -> UInt64 {
        var mixed = number &+ 0x9E37_79B9_7F4A_7C15
        mixed = (mixed ^ mixed >> 30) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return mixed ^ mixed >> 31
    }

    /// Dates are read only for the runs of equal scores that matter.
    private func breakTies(in ranked: inout [Ranked], touching range: Range<Int>) throws {
        var start =
            ranked[..<range.lowerBound].lastIndex { $0.score != ranked[range.lowerBound].score }.map { $0 + 1 } ?? 0
        while start < range.upperBound {
            let end = ranked[(start + 1)...].firstIndex { $0.score != ranked[start].score } ?? ranked.count
            if end > start + 1 {
                let run = Array(ranked[start..<end])
                let keys = try evaluator.index.stamps.map(run.map(\.id)) { (DateAndStar(bits: $1).instant, run[$0].id) }
                ranked[start..<end] = run.indices.sorted { keys[$0] > keys[$1] }.map { run[$0] }[...]
            }
            start = end
        }
    }

    /// The rarest of the telling words, in the order typed.
    private var proximityWords: [QueryWord] {
        let words = evaluation.plan.wanted.filter {
            !$0.isMinor && !evaluation.scores(of: $0).isEmpty && $0.expansions.first?.kind != .part
        }
        let least = words.map(evaluation.idf).sorted(by: >).prefix(24).last ?? 0
        return words.filter { evaluation.idf(of: $0) >= least }
    }

    /// Each pair of words typed side by side earns more the closer they stand, and most in the order typed.
    private func addingProximity(to candidates: ArraySlice<Ranked>, words: [QueryWord]) throws -> [Ranked] {
        var ranked = candidates.sorted { $0.id < $1.id }
        let places = try words.map { try evaluator.places(of: $0, in: ranked.map(\.id), mostTerms: 64) }
        for second in 1..<words.count {
            var closeness = [Float](repeating: 0, count: ranked.count)
            places[second - 1].forEachGap(to: places[second]) { place, gap, isInOrder in
                let distance = Float(gap) + (isInOrder ? 0 : 1)
                closeness[place.entryIndex] = max(
                    closeness[place.entryIndex], 1 / (1 + distance * Tuning.proximityDecay))
            }
            let worth =
                Tuning.proximity
                * (evaluation.idf(of: words[second - 1]) * evaluation.idf(of: words[second])).squareRoot()
            for index in ranked.indices { ranked[index].proximity += worth * closeness[index] }
        }
        for index in ranked.indices { ranked[index].score += ranked[index].proximity }
        return ranked
    }

    /// The indices of the `count` largest keys, and of any that tie with the last of them.
    private static func best<Key: Comparable>(_ count: Int, of keys: [Key], scanningBackwards: Bool) -> [Int] {
        guard count < keys.count else { return Array(keys.indices) }
        // A heap with its least key on top. Starting where the best are likely to be spares most of its work.
        var heap = (scanningBackwards ? keys.suffix(count) : keys.prefix(count)).sorted()
        for step in count..<keys.count {
            let key = keys[scanningBackwards ? keys.count - 1 - step : step]
            guard key > heap[0] else { continue }
            var parent = 0
            while 2 * parent + 1 < count {
                let child = 2 * parent + (2 * parent + 2 < count && heap[2 * parent + 2] < heap[2 * parent + 1] ? 2 : 1)
                guard heap[child] < key else { break }
                heap[parent] = heap[child]
                parent = child
            }
            heap[parent] = key
        }
        let least = heap[0]
        return keys.indices.filter { keys[$0] >= least }
    }
}
