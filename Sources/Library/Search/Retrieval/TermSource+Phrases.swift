import DaybookIndex
import DaybookText

extension TermSource {
    /// In the whole journal, with what earlier keys have found.
    func matches(ofPhrase slots: [[Term]]) throws -> PhraseMatches {
        let found: PhraseMatches
        if let known = memory.phrases.beginning(of: slots) {
            if known.slotCount == slots.count {
                return PhraseMatches(slots: slots, entries: known.entries, starts: known.starts)
            }
            let rest = try rarestFirst(slots, from: known.slotCount)
            let possible = PlaceSet(known.starts, entryCount: known.entries.count)
            found = try narrow(possible, bySlotsAt: rest, of: slots, in: known.entries)
        } else if let opening = memory.phrases.opening, opening.terms == slots.first {
            found = try narrow(opening.places, bySlotsAt: rarestFirst(slots, from: 1), of: slots, in: opening.entries)
        } else {
            found = try matches(ofPhrase: slots, in: entries(thatMayHold: slots))
        }
        memory.phrases.remember(found)
        return found
    }

    /// The first letter after a common word is the slowest key of all. So the space before it does some of its work.
    func prepareForWord(after slots: [[Term]]) throws {
        // A search with a scope keeps nothing for the next key.
        guard scope == nil, slots.count == 1, memory.phrases.opening?.terms != slots[0], try isCommon(slots[0]) else {
            return
        }
        memory.phrases.opening = nil
        let entries = try entries(thatMayHold: slots)
        let places = try manyPlaces(0, before: slots[0], in: entries)
        memory.phrases.opening = RecentPhrases.Opening(terms: slots[0], entries: entries, places: places)
    }

    /// The rarest word says where the phrase could start, and each further word rules some starts out.
    func matches(ofPhrase slots: [[Term]], in entries: EntrySet) throws -> PhraseMatches {
        let offsets = try rarestFirst(slots)
        guard offsets.count > 1, try isCommon(slots[offsets[0]]) else {
            return try narrow(nil, bySlotsAt: offsets, of: slots, in: entries)
        }
        let possible = try manyPlaces(offsets[0], before: slots[offsets[0]], in: entries)
        return try narrow(possible, bySlotsAt: Array(offsets.dropFirst()), of: slots, in: entries)
    }

    /// Where a word or phrase starts, sorted.
    func places(of slots: [[Term]], in entries: EntrySet) throws -> [Place] {
        var places = try matches(ofPhrase: slots, in: entries).starts
        if slots.contains(where: { $0.count > 1 }) { places.sort(entryCount: entries.count) }
        return places
    }

    /// Of all that stands for the word, in its field. Expansions with a slot of more than `mostTerms` are left out.
    func places(of word: QueryWord, in entries: EntrySet, mostTerms: Int = .max) throws -> [Places] {
        let weights = ColumnWeights(for: word.field)
        return try word.expansions.filter { $0.slots.allSatisfy { $0.count <= mostTerms } }.map { expansion in
            var starts = try places(of: expansion.slots, in: entries)
            if word.field != nil { starts.removeAll { weights[$0.position.column] == 0 } }
            return Places(starts: starts, length: expansion.slots.count)
        }
    }
}

extension TermSource {
    private static let bytesOfCommonWord: Int = 4

    /// At least those with the phrase's rarest word.
    private func entries(thatMayHold slots: [[Term]]) throws -> EntrySet {
        guard let rarest = try rarestFirst(slots).first.map({ slots[$0] }) else { return EntrySet([]) }
        // A word with several bytes for each id is in most entries, and need not be decoded to say which.
        if rarest.count == 1, case let postings = try postings(of: rarest[0]), let span = try postings.idRange(),
            span.count < postings.byteCount / Self.bytesOfCommonWord
        {
            return EntrySet(range: span)
        }
        return EntrySet(covering: try ids(withAnyOf: rarest))
    }

    /// The offsets of the slots.
    private func rarestFirst(_ slots: [[Term]], from first: Int = 0) throws -> [Int] {
        let offsets = Array(first..<slots.count)
        guard offsets.count > 1 else { return offsets }
        let sizes = try slots[first...].map(size(of:))
        return offsets.sorted { sizes[$0 - first] < sizes[$1 - first] }
    }

    /// Whether the slot is a few terms with long postings.
    private func isCommon(_ terms: [Term]) throws -> Bool {
        try (Self.bytesOfBatch..<Int.max).contains(size(of: terms))
    }

    /// A common word's places go straight into a set, since a list of them would take many megabytes.
    private func manyPlaces(_ distance: Int, before terms: [Term], in entries: EntrySet) throws -> PlaceSet {
        let places = PlaceSet(lengths: try memory.lengths.map(entries.ids) { UInt32(truncatingIfNeeded: $1) })
        // Two terms may be in one entry, so only the pieces of one are inserted at once.
        let withoutBits = try terms.flatMap { term in
            try mapPieces(of: [term]) { piece, _ in try places.insert(distance, before: piece, in: entries) }.outputs
        }
        places.finish(withoutBits: withoutBits.flatMap { $0 })
        return places
    }

    /// Those of the starts, or of all places, that each of the slots at these offsets allows.
    private func narrow(_ starts: PlaceSet?, bySlotsAt offsets: [Int], of slots: [[Term]], in entries: EntrySet) throws
        -> PhraseMatches
    {
        var phrase = PhraseMatches(slots: slots, entries: entries)
        for offset in offsets {
            let possible = offset == offsets[0] ? starts : PlaceSet(phrase.starts, entryCount: entries.count)
            let allowed = try mapPieces(of: slots[offset]) { piece, _ in
                try possible?.places(offset, before: piece, in: entries) ?? [Place](offset, before: piece, in: entries)
            }
            (phrase.starts, phrase.endsByTerm) = allowed.joined
            if offset != slots.count - 1 { phrase.endsByTerm = [] }
            if phrase.starts.isEmpty { break }
        }
        return phrase
    }
}

extension Pieces<[Place]> {
    /// All the places in one list, and where each term's end in it.
    fileprivate var joined: (places: [Place], endsByTerm: [Int]) {
        var places: [Place] = []
        places.reserveCapacity(outputs.reduce(0) { $0 + $1.count })
        var ends = [0]
        for output in outputs {
            places += output
            ends.append(places.count)
        }
        return (places, endsByTerm.map { ends[$0] })
    }
}
