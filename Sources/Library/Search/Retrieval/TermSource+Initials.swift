import DaybookIndex
import DaybookText

extension TermSource {
    /// A damaged count of entries must not exhaust the memory.
    private static let mostEntries: Int = 1 << 26

    /// Of each of a word's expansions.
    func occurrences(of word: QueryWord, among candidates: EntrySet?) throws -> [Occurrences] {
        let weights = ColumnWeights(for: word.field)
        return try word.expansions.indices.map { number in
            let expansion = word.expansions[number]
            if expansion.awaitsWord { try prepareForWord(after: expansion.slots) }
            // The stored sums cover all columns and all entries.
            guard let letter = expansion.initial, word.field == nil, scope == nil else {
                return try occurrences(of: expansion.slots, weights: weights, among: candidates)
            }
            var others = word.expansions
            others.remove(at: number)
            let elsewhere = others.flatMap { $0.words(startingWith: letter) }
            let counted = try occurrences(of: [elsewhere], weights: weights, among: candidates).frequencies
            return try occurrences(startingWith: letter, less: counted, among: candidates)
        }
    }

    private func occurrences(startingWith letter: UInt32, less counted: Hits, among candidates: EntrySet?) throws
        -> Occurrences
    {
        var count = 0
        var all = try Hits.build(most: candidates?.count ?? min(entryCount, Self.mostEntries)) { add in
            try index.initials(letter).forEach { id, frequency in
                count &+= 1
                if candidates?.contains(id) != false { add(id, Float(frequency), true) }
            }
        }
        guard !counted.isEmpty else { return Occurrences(frequencies: all, share: Share(count, of: entryCount)) }
        let ids = all.ids
        ids.forEachShared(with: counted.ids) { all.scores[$0] -= counted.scores[$1] }
        return Occurrences(frequencies: all.filter { all.scores[$0] > 0 }, share: Share(count, of: entryCount))
    }
}

extension Expansion {
    fileprivate func words(startingWith letter: UInt32) -> [Term] {
        guard slots.count == 1 else { return [] }
        // These are the letter itself, and asking about one with an accent would load ICU.
        if kind == .itself || kind == .accents { return slots[0] }
        return slots[0].filter { Initials.letter(of: $0) == letter }
    }
}
