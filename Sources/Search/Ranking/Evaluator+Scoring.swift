import Glibc
import Index
import Query
import Text

extension Evaluator {
    /// BM25, with the expansions laid one on another: each earns its weight times what its occurrences add to those
    /// of the heavier ones. So no number of longer words outscores the word itself.
    func hits(_ sought: Sought) throws -> Hits {
        if let known = sought.hits { return known }
        var (scores, seen) = (Hits(), Hits())
        let emphasis = sought.isMinor ? Tuning.minorWord : 1
        let occurring = try sought.expansions.map { ($0, try frequencies(of: $0.slots, in: sought.field)) }.filter {
            !$1.isEmpty
        }
        let sameWord = occurring.filter(\.0.isSameWord).map(\.1)
        let sameWordCount = sameWord.reduce(Hits()) { $0.union($1) }.count
        sought.rarity = rarity(ofCount: sameWordCount > 0 ? sameWordCount : occurring.first?.1.count ?? 0)
        for (position, (expansion, found)) in occurring.enumerated() {
            let rarity = expansion.isSameWord ? sought.rarity : rarity(ofCount: sameWordCount + found.count)
            let scale = emphasis * expansion.weight * rarity * (Tuning.saturation + 1)
            let before = seen.isEmpty ? [] : found.values(in: seen)
            let (base, slope) = damping
            var gains = try index.lengths.map(found.ids) { offset, length in
                let damping = base + slope * Float(length)
                let old = before.isEmpty ? 0 : before[offset]
                let new = old + found.values[offset]
                return scale * (new / (new + damping) - old / (old + damping))
            }
            if expansion.kind == .repair, let best = gains.max(), best > 0 {
                // Each repair's best entry gets the same share, or a common word would push a rare one off the page.
                for offset in gains.indices { gains[offset] *= Tuning.bestOfRepair * scale / best }
            }
            scores = scores.union(Hits(ids: found.ids, values: gains))
            if position < occurring.count - 1 { seen = seen.union(found) }
        }
        sought.hits = scores
        return scores
    }

    /// How many entries have the word or phrase.
    func count(_ slots: [[Term]]) throws -> Int {
        slots.count == 1 && slots[0].count == 1
            ? try postings(of: slots[0][0]).ids.count : try frequencies(of: slots, in: nil).count
    }

    static func columnWeights(for field: Words.Field?) -> SIMD4<Float> {
        guard let field else { return Tuning.columnWeights }
        let column = (field == .title ? Column.title : .body).rawValue
        var weights = SIMD4<Float>.zero
        weights[column] = Tuning.columnWeights[column]
        return weights
    }

    /// BM25's length normalisation, as a line over an entry's stored length.
    private var damping: (base: Float, slope: Float) {
        let average = Float(index.state.words) / Float(max(index.state.entries, 1)) + 1
        return (Tuning.saturation * (1 - Tuning.lengthEffect), Tuning.saturation * Tuning.lengthEffect / average)
    }

    /// An inverse document frequency that stays positive even for a word that every entry has.
    private func rarity(ofCount count: Int) -> Float {
        log1pf((Float(max(index.state.entries - count, 0)) + 0.5) / (Float(count) + 0.5))
    }

    func frequencies(of slots: [[Term]], in field: Words.Field?) throws -> Hits {
        let weights = Self.columnWeights(for: field)
        let found =
            slots.count == 1
            ? try frequencies(ofAny: slots[0], weights: weights) : try frequencies(ofPhrase: slots, weights: weights)
        return field == nil ? found : found.filter { found.values[$0] > 0 }
    }

    private func frequencies(ofAny terms: [Term], weights: SIMD4<Float>) throws -> Hits {
        var union = HitsUnion()
        for term in terms {
            let postings = try postings(of: term)
            union.add(Hits(ids: postings.ids, values: postings.frequencies(weights: weights)))
        }
        return union.result
    }

    private func frequencies(ofPhrase slots: [[Term]], weights: SIMD4<Float>) throws -> Hits {
        var candidates: [Int] = []
        // The entries of the rarest word are the only ones worth looking at.
        for (offset, terms) in slots.enumerated() where terms.count == 1 || offset == 0 {
            let ids =
                terms.count == 1 ? try postings(of: terms[0]).ids : try frequencies(ofAny: terms, weights: weights).ids
            if offset == 0 || ids.count < candidates.count { candidates = ids }
            if candidates.isEmpty { return Hits() }
        }
        var found = Hits()
        for place in try places(of: slots, in: candidates) {
            if found.ids.last != candidates[place.entryIndex] {
                found.ids.append(candidates[place.entryIndex])
                found.values.append(0)
            }
            found.values[found.count - 1] += weights[place.column]
        }
        return found
    }
}
