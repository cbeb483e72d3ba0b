import DaybookIndex
import DaybookSystem
import DaybookText

/// How often each entry has a word or phrase.
struct Occurrences {
    /// In place of a score, each has the number of occurrences, weighted by their columns.
    var frequencies: Hits
    /// About what share of all entries has it, among the candidates or not.
    var share: Share
}

/// A fraction of the journal's entries.
struct Share {
    private(set) var fraction: Float = 0

    init() {}

    init(_ count: Int, of total: Int) {
        fraction = min(Float(count) / Float(max(total, 1)), 1)
    }

    var isNone: Bool { fraction == 0 }

    /// The share with either of two terms, if they occur independently. Counting would cost a merge.
    func or(_ other: Share) -> Share {
        var either = self
        either.fraction = min(fraction + other.fraction - fraction * other.fraction, 1)
        return either
    }
}

extension TermSource {
    /// Of a word, which has one slot, or of a phrase. Columns that weigh nothing are left out.
    func occurrences(of slots: [[Term]], weights: ColumnWeights, among candidates: EntrySet?) throws -> Occurrences {
        if slots.count != 1 { return try occurrences(ofPhrase: slots, weights: weights, among: candidates) }
        if slots[0].count != 1 { return try occurrences(ofAny: slots[0], weights: weights, among: candidates) }
        let postings = try postings(of: slots[0][0])
        let (frequencies, count) = try postings.frequencies(weights: weights, among: candidates, of: entryCount)
        return Occurrences(frequencies: frequencies, share: Share(count, of: entryCount))
    }

    private func occurrences(ofAny terms: [Term], weights: ColumnWeights, among candidates: EntrySet?) throws
        -> Occurrences
    {
        let tallies = (0..<WorkQueue<Int>.mostThreads).map { _ in newTally() }
        let counts = try mapPieces(of: terms) { [entryCount] piece, thread in
            // A loop that only adds can wait for many parts of the memory at once.
            let (frequencies, count) = try piece.frequencies(weights: weights, among: candidates, of: entryCount)
            tallies[thread].add(frequencies)
            return count
        }
        for other in tallies.dropFirst() { tallies[0].add(other) }
        var share = Share()
        var start = 0
        for end in counts.endsByTerm {
            share = share.or(Share(counts.outputs[start..<end].reduce(0, +), of: entryCount))
            start = end
        }
        return Occurrences(frequencies: tallies[0].hits, share: share)
    }

    private func occurrences(ofPhrase slots: [[Term]], weights: ColumnWeights, among candidates: EntrySet?) throws
        -> Occurrences
    {
        let phrase = try matches(ofPhrase: slots)
        let tally = newTally()
        tally.addMany { add in for place in phrase.starts { add(place.entryIndex, weights[place.position.column]) } }
        let byIndex = tally.hits
        let all = Hits(ids: byIndex.ids.map { phrase.entries.ids[$0] }, scores: byIndex.scores)
        let frequencies = all.filter { all.scores[$0] > 0 && candidates?.contains(all.ids[$0]) != false }
        return Occurrences(frequencies: frequencies, share: Share(all.count, of: entryCount))
    }
}

extension Postings {
    /// With the number of entries that have the term, among the candidates or not.
    fileprivate func frequencies(weights: ColumnWeights, among candidates: EntrySet?, of entryCount: Int) throws
        -> (Hits, count: Int)
    {
        guard let candidates else { return try allFrequencies(weights: weights, of: entryCount) }
        var count = 0
        let hits = try Hits.build(most: min(mostEntries, candidates.count)) { add in
            count = try candidates.forEach(of: self, inRunsWhere: { _ in true }) { _, posting in
                let frequency = try posting.frequency(weights)
                if _fastPath(frequency > 0) { add(posting.id, frequency, true) }
            }
        }
        return (hits, count)
    }

    @inline(never)
    private func allFrequencies(weights: ColumnWeights, of entryCount: Int) throws -> (Hits, count: Int) {
        var count = 0
        let hits = try Hits.build(most: min(mostEntries, entryCount)) { add in
            count = try forEach { posting in
                let frequency = try posting.frequency(weights)
                if _fastPath(frequency > 0) { add(posting.id, frequency, true) }
            }
        }
        return (hits, count)
    }
}
