import DaybookIndex
import DaybookText

extension TermSource {
    /// In the whole journal, with what earlier keys have found.
    func matches(ofPhrase slots: [[Term]]) throws -> PhraseMatches {
        let found: PhraseMatches
        if let known = recent?.beginning(of: slots) {
            if known.slotCount == slots.count {
                return PhraseMatches(slots: slots, entries: known.entries, starts: known.starts)
            }
            let rest = try rarestFirst(slots, from: known.slotCount)
            found = try narrow(known.starts, bySlotsAt: rest, of: slots, in: known.entries)
        } else {
            found = try matches(ofPhrase: slots, in: entries(thatMayHold: slots))
        }
        recent?.remember(found)
        return found
    }

    /// The rarest word says where the phrase could start, and each further word rules some starts out.
    func matches(ofPhrase slots: [[Term]], in entries: EntrySet) throws -> PhraseMatches {
        try narrow(nil, bySlotsAt: rarestFirst(slots), of: slots, in: entries)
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
    /// At least those with the phrase's rarest word.
    private func entries(thatMayHold slots: [[Term]]) throws -> EntrySet {
        EntrySet(covering: try rarestFirst(slots).first.map { try ids(withAnyOf: slots[$0]) } ?? [])
    }

    /// The offsets of the slots.
    private func rarestFirst(_ slots: [[Term]], from first: Int = 0) throws -> [Int] {
        let offsets = Array(first..<slots.count)
        guard offsets.count > 1 else { return offsets }
        let sizes = try slots[first...].map(size(of:))
        return offsets.sorted { sizes[$0 - first] < sizes[$1 - first] }
    }

    /// Those of the starts, or of all places, that each of the slots at these offsets allows.
    private func narrow(_ starts: [Place]?, bySlotsAt offsets: [Int], of slots: [[Term]], in entries: EntrySet) throws
        -> PhraseMatches
    {
        var phrase = PhraseMatches(slots: slots, entries: entries)
        var left = starts
        for offset in offsets where left?.isEmpty != true {
            let possible = left.map { PlaceSet($0, entryCount: entries.count) }
            left = nil
            let batches = try mapBatches(of: slots[offset]) { batch in
                try StartsByTerm(batch) { postings in
                    try possible?.places(offset, before: postings, in: entries)
                        ?? Self.places(offset, before: postings, in: entries)
                }
            }
            let allowed = StartsByTerm(joining: batches)
            left = allowed.starts
            phrase.endsByTerm = offset == slots.count - 1 ? allowed.ends : []
        }
        phrase.starts = left ?? []
        return phrase
    }

    /// Every place that has the term `distance` tokens after it.
    @inline(never)
    private static func places(_ distance: Int, before postings: Postings, in entries: EntrySet) throws -> [Place] {
        let shift = Position(truncatingIfNeeded: distance)
        return try [Place].build(from: postings) { add in
            try entries.forEach(of: postings) { entryIndex, posting in
                try posting.forEachPosition { position in
                    if position.token >= distance { add(Place(entryIndex: entryIndex, position: position &- shift)) }
                }
            }
        }
    }
}

/// The starts that each of several terms allows, one term's after another's.
private struct StartsByTerm {
    var starts: [Place] = []
    var ends: [Int] = []

    init(_ terms: [Postings], allowedBy allowed: (Postings) throws -> [Place]) rethrows {
        for postings in terms {
            append(try allowed(postings))
            ends.append(starts.count)
        }
    }

    init(joining parts: [StartsByTerm]) {
        for part in parts {
            ends += part.ends.map { starts.count + $0 }
            append(part.starts)
        }
    }

    private mutating func append(_ more: [Place]) {
        // The commonest word's would be megabytes to copy.
        if starts.isEmpty { starts = more } else { starts += more }
    }
}
