import DaybookIndex
import DaybookQuery
import DaybookText
import Glibc

extension Evaluator {
    /// BM25, with the expansions laid one on another: each earns its weight times what its occurrences add to those
    /// of the heavier ones. So longer words, however many, earn no more than their weight's share.
    /// With `candidates` only those entries are scored. Rarity is still that in the whole journal.
    func hits(_ sought: QueryWord, among candidates: [Int]? = nil) throws -> Hits {
        var (scores, seen) = (Hits(), Hits())
        let occurring = try sought.expansions.map {
            ($0, try occurrences(of: $0.slots, in: sought.field, among: candidates))
        }.filter { $1.share > 0 }
        let sameWordShare = occurring.filter(\.0.isSameWord).reduce(0) { Self.either($0, $1.1.share) }
        let wordIDF = idf(ofShare: sameWordShare > 0 ? sameWordShare : occurring.first?.1.share ?? 0)
        for (position, (expansion, (found, share))) in occurring.enumerated() {
            let idf = expansion.isSameWord ? wordIDF : idf(ofShare: Self.either(sameWordShare, share))
            var gains = try saturated(found, after: seen)
            var scale = sought.emphasis * expansion.weight * idf * (Tuning.k1 + 1)
            // The best entry of each repair comes before the rest of all, or a common word would crowd out a rare one.
            if expansion.kind == .repair, let best = gains.indices.max(by: { gains[$0] < gains[$1] }), gains[best] > 0 {
                scale *= Tuning.repairs / gains[best]
                gains[best] *= Tuning.bestOfRepair
            }
            for offset in gains.indices { gains[offset] *= scale }
            scores = scores.union(Hits(ids: found.ids, scores: gains))
            if position < occurring.count - 1 { seen = seen.union(found) }
        }
        wordScores[ObjectIdentifier(sought)] = WordScores(idf: wordIDF, hits: scores)
        return scores
    }

    /// About how many entries a plan of words finds, for evaluating the rarest part first.
    func estimate(_ plan: Plan) throws -> Int {
        guard case .sought(let sought) = plan, let slots = sought.expansions.first?.slots,
            slots.allSatisfy({ $0.count < 8 })
        else { return .max }
        return try slots.map { try $0.reduce(0) { try $0 + postings(of: $1).ids.count } }.min() ?? 0
    }

    /// How many entries have the word or phrase.
    func count(_ slots: [[Term]]) throws -> Int {
        slots.count == 1 && slots[0].count == 1
            ? try postings(of: slots[0][0]).ids.count : try occurrences(of: slots).found.count
    }

    /// How often each entry has the word or phrase, and about what share of all entries has it.
    func occurrences(of slots: [[Term]], in field: Words.Field? = nil, among candidates: [Int]? = nil) throws -> (
        found: Hits, share: Float
    ) {
        let weights = ColumnWeights(for: field)
        let total = Float(max(entryCount, 1))
        var union = HitsUnion()
        var share: Float = 0
        if slots.count > 1 {
            let found = try frequencies(ofPhrase: slots, weights: weights)
            share = Float(found.count) / total
            union.add(candidates.map { found.intersection(Hits(ids: $0)) } ?? found)
        }
        for term in slots.count == 1 ? slots[0] : [] {
            let postings = try postings(of: term)
            share = Self.either(share, Float(postings.ids.count) / total)
            let wanted = candidates.map(postings.restricted) ?? postings
            union.add(Hits(ids: wanted.ids, scores: wanted.frequencies(weights: weights)))
        }
        let found = union.result
        return (field == nil ? found : found.filter { found.scores[$0] > 0 }, share)
    }

    func occurs(_ slots: [[Term]], in field: Words.Field?, among ids: [Int]) throws -> Bool {
        try !occurrences(of: slots, in: field, among: ids).found.isEmpty
    }

    /// The share of entries with either of two terms, if they occur independently. Counting would cost a merge.
    private static func either(_ one: Float, _ other: Float) -> Float { one + other - one * other }

    /// An inverse document frequency that stays positive even for a word that every entry has.
    private func idf(ofShare share: Float) -> Float {
        let total = Float(entryCount)
        return log1pf((total * max(1 - share, 0) + 0.5) / (total * share + 0.5))
    }

    /// What these occurrences add to those `seen` before, on BM25's curve from 0 to 1 for each entry's length.
    private func saturated(_ found: Hits, after seen: Hits) throws -> [Float] {
        let average = Float(index.state.words) / Float(max(index.state.entries, 1)) + 1
        let (base, slope) = (
            Tuning.k1 * (1 - Tuning.b), Tuning.k1 * Tuning.b / average
        )
        let (counts, before) = (found.scores, seen.isEmpty ? [] : found.scores(in: seen))
        return try index.lengths.map(found.ids) { offset, length in
            let damping = base + slope * Float(length)
            let old = before.isEmpty ? damping : damping + before[offset]
            return damping * counts[offset] / (old * (old + counts[offset]))
        }
    }

    private func frequencies(ofPhrase slots: [[Term]], weights: ColumnWeights) throws -> Hits {
        var candidates: [Int] = []
        // The entries of the rarest word are the only ones worth looking at.
        for (offset, terms) in slots.enumerated() where terms.count == 1 || offset == 0 {
            let ids =
                terms.count == 1 ? try postings(of: terms[0]).ids : try occurrences(of: [terms]).found.ids
            if offset == 0 || ids.count < candidates.count { candidates = ids }
            if candidates.isEmpty { return Hits() }
        }
        let places = try places(of: slots, in: candidates)
        return Hits.build(most: min(places.count, candidates.count)) { add in
            var sum: Float = 0
            for index in places.indices {
                sum += weights[places[index].column]
                guard index == places.count - 1 || places[index + 1].entryIndex != places[index].entryIndex else {
                    continue
                }
                add(candidates[places[index].entryIndex], sum)
                sum = 0
            }
        }
    }
}
