/// Scores the best candidates by how close together they have each pair of words that were typed side by side.
struct ProximityStage: Stage {
    /// Of a long query, only this many of the rarest words are looked at.
    private static let mostWords: Int = 24

    let terms: TermSource
    /// What the words' own scores were multiplied by.
    var weight: Float = 1

    func rescore(_ candidates: inout Candidates) throws {
        let evaluation = candidates.evaluation
        let words = Self.contentWords(of: evaluation)
        guard words.count > 1 else { return }
        var scores = Hits(ids: try candidates.idsOfBest(Tuning.proximityCandidates))
        let entries = EntrySet(scores.ids)
        let places = try words.map { try Self.places(of: $0, in: entries, reading: terms) }
        for (first, second) in zip(words.indices, words.indices.dropFirst()) {
            let closeness = Self.closeness(of: places[first], to: places[second], entryCount: entries.count)
            let rarity = (evaluation.idf(of: words[first]) * evaluation.idf(of: words[second])).squareRoot()
            for index in closeness.indices {
                scores.scores[index] += weight * Tuning.proximity * rarity * closeness[index]
            }
        }
        candidates.add(scores, named: "proximity")
    }

    /// In the order typed.
    private static func contentWords(of evaluation: Evaluation) -> [QueryWord] {
        let words = evaluation.plan.wanted.filter {
            !$0.isMinor && evaluation.weight(of: $0).isFound && $0.expansions.first?.kind != .part
        }
        guard words.count > mostWords else { return words }
        let leastIDF = words.map(evaluation.idf).sorted(by: >)[mostWords - 1]
        return words.filter { evaluation.idf(of: $0) >= leastIDF }
    }

    private static func places(of word: QueryWord, in entries: EntrySet, reading terms: TermSource) throws -> Places {
        var starts: [Place] = []
        for list in try terms.places(of: word, in: entries, mostTerms: TermSource.mostKeptTerms) {
            starts += list.starts
        }
        starts.sort(entryCount: entries.count)
        return Places(starts: starts, length: word.expansions.first?.slots.count ?? 1)
    }

    /// For each entry, from 0 to 1 for words that touch in the order typed.
    private static func closeness(of first: Places, to second: Places, entryCount: Int) -> [Float] {
        var best = [Float](repeating: 0, count: entryCount)
        first.forEachGap(to: second) { place, gap, isInOrder in
            let distance = Float(gap) + (isInOrder ? 0 : 1)
            best[place.entryIndex] = max(best[place.entryIndex], 1 / (1 + distance * Tuning.proximityDecay))
        }
        return best
    }
}
