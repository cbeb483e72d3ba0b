import DaybookIndex
import DaybookText

extension TermSource {
    /// Those with the phrase's rarest word.
    func entries(thatMayHold slots: [[Term]]) throws -> EntrySet {
        EntrySet(try rarestFirst(slots).first.map { try ids(withAnyOf: slots[$0]) } ?? [])
    }

    /// Where a word or phrase starts, sorted.
    func places(of slots: [[Term]], in entries: EntrySet) throws -> [Place] {
        var places: [Place] = []
        try forEachPlace(of: slots, in: entries) { places.append($0) }
        places.sort(entryCount: entries.count)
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

    /// In no order. The rarest word says where the phrase could start, and each further word rules some starts out.
    @inline(__always)
    func forEachPlace(of slots: [[Term]], in entries: EntrySet, _ body: (Place) -> Void) throws {
        let order = try rarestFirst(slots)
        guard let last = order.last else { return }
        var possible: PlaceSet?
        for offset in order.dropLast() {
            var starts: [Place] = []
            starts.reserveCapacity(2 * entries.count)
            try forEachStart(of: slots[offset], at: offset, in: entries, among: possible) { starts.append($0) }
            if starts.isEmpty { return }
            if slots[offset].count > 1 { starts.sort(entryCount: entries.count) }
            possible = PlaceSet(starts, entryCount: entries.count)
        }
        try forEachStart(of: slots[last], at: last, in: entries, among: possible, body)
    }

    /// The offsets of the slots.
    private func rarestFirst(_ slots: [[Term]]) throws -> [Int] {
        guard slots.count > 1 else { return Array(slots.indices) }
        let sizes = try slots.map(size(of:))
        return slots.indices.sorted { sizes[$0] < sizes[$1] }
    }

    /// The places at which a phrase would start if one of the terms stood `offset` tokens into it.
    @inline(__always)
    private func forEachStart(
        of terms: [Term], at offset: Int, in entries: EntrySet, among possible: PlaceSet?, _ body: (Place) -> Void
    ) throws {
        let isAnyPossible = possible == nil
        let possible = possible ?? PlaceSet([], entryCount: 0)
        try forEachPostings(of: terms) { postings in
            try entries.forEach(of: postings) { entryIndex, posting in
                guard isAnyPossible || possible.hasAny(inEntry: entryIndex) else { return }
                try posting.forEachPosition { position in
                    guard position.token >= offset else { return }
                    let start = Place(entryIndex: entryIndex, position: position &- Position(truncatingIfNeeded: offset))
                    if isAnyPossible || possible.contains(start) { body(start) }
                }
            }
        }
    }
}
