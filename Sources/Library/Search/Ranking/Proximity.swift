/// Each pair of words typed side by side earns more the closer they stand, and most in the order typed.
struct Proximity {
    /// Of a long query, only this many of the rarest words are looked at.
    private static let mostWords: Int = 24

    private let evaluation: Evaluation
    /// In the order typed.
    private let words: [QueryWord]

    /// Nil if there is no pair of telling words.
    init?(_ evaluation: Evaluation) {
        let telling = evaluation.plan.wanted.filter {
            !$0.isMinor && evaluation.weight(of: $0).isFound && $0.expansions.first?.kind != .part
        }
        guard telling.count > 1, !evaluation.isFused else { return nil }
        let leastIDF = telling.map(evaluation.idf).sorted(by: >)[min(Self.mostWords, telling.count) - 1]
        words = telling.filter { evaluation.idf(of: $0) >= leastIDF }
        self.evaluation = evaluation
    }

    func added(to results: [Ranker.Ranked], reading terms: TermSource) throws -> [Ranker.Ranked] {
        var results = results.sorted { $0.id < $1.id }
        let entries = EntrySet(results.map(\.id))
        let places = try words.map { try Self.places(of: $0, in: entries, reading: terms) }
        for second in words.indices.dropFirst() {
            let first = second - 1
            let closeness = Self.closeness(of: places[first], to: places[second], entryCount: entries.count)
            let worth =
                Tuning.proximity * (evaluation.idf(of: words[first]) * evaluation.idf(of: words[second])).squareRoot()
            for index in results.indices { results[index].proximity += worth * closeness[index] }
        }
        for index in results.indices { results[index].score += results[index].proximity }
        return results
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
