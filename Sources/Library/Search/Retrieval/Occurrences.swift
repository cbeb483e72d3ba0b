import DaybookIndex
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
        let tally = newTally()
        var share = Share()
        try forEachPostings(of: terms) { postings in
            let count = try Self.forEachFrequency(in: postings, weights: weights, among: candidates) { id, frequency in
                tally.add(frequency, to: id)
            }
            share = share.or(Share(count, of: entryCount))
        }
        return Occurrences(frequencies: tally.hits, share: share)
    }

    private func occurrences(ofPhrase slots: [[Term]], weights: ColumnWeights, among candidates: EntrySet?) throws
        -> Occurrences
    {
        let phrase = try matches(ofPhrase: slots)
        let entries = phrase.entries
        var count = 0
        // Negative until the entry is seen to have the phrase, in whatever column.
        var sums = [Float](repeating: -1, count: entries.count)
        for place in phrase.starts {
            let before = sums[place.entryIndex]
            count &+= before < 0 ? 1 : 0
            sums[place.entryIndex] = max(before, 0) + weights[place.position.column]
        }
        var frequencies = Hits.build(most: count) { add in
            for index in sums.indices { add(entries.ids[index], sums[index], sums[index] > 0) }
        }
        if let candidates { frequencies = frequencies.filter { candidates.contains(frequencies.ids[$0]) } }
        return Occurrences(frequencies: frequencies, share: Share(count, of: entryCount))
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
