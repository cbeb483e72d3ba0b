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
        var count = 0
        let frequencies = try Hits.build(most: min(postings.mostEntries, candidates?.count ?? entryCount)) { add in
            count = try Self.forEachFrequency(in: postings, weights: weights, among: candidates) { add($0, $1, true) }
        }
        return Occurrences(frequencies: frequencies, share: Share(count, of: entryCount))
    }

    private func occurrences(ofAny terms: [Term], weights: ColumnWeights, among candidates: EntrySet?) throws
        -> Occurrences
    {
        let tallies = (0..<WorkQueue<Int>.mostThreads).map { _ in newTally() }
        let counts = try mapPieces(of: terms) { piece, thread in
            try tallies[thread].addMany {
                try Self.forEachFrequency(in: piece, weights: weights, among: candidates, $0)
            }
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
        let ids = phrase.entries.ids
        let tally = newTally()
        tally.addMany { add in for place in phrase.starts { add(ids[place.entryIndex], weights[place.position.column]) }
        }
        let all = tally.hits
        let frequencies = all.filter { all.scores[$0] > 0 && candidates?.contains(all.ids[$0]) != false }
        return Occurrences(frequencies: frequencies, share: Share(all.count, of: entryCount))
    }

    /// Returns the number of entries with the term, among the candidates or not.
    @inline(__always)
    private static func forEachFrequency(
        in postings: Postings, weights: ColumnWeights, among candidates: EntrySet?, _ body: (_ id: Int, Float) -> Void
    ) throws -> Int {
        var count = 0
        try postings.forEach { posting in
            count &+= 1
            guard candidates?.contains(posting.id) != false else { return }
            let frequency = try posting.frequency(weights)
            if frequency > 0 { body(posting.id, frequency) }
        }
        return count
    }
}
