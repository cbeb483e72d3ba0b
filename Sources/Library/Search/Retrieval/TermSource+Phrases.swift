import DaybookIndex
import DaybookText

extension TermSource {
    /// Those with the phrase's rarest word.
    func entries(thatMayHold slots: [[Term]]) throws -> EntrySet {
        EntrySet(try rarestFirst(slots).first.map { try ids(withAnyOf: slots[$0]) } ?? [])
    }

    /// Where a word or phrase starts, sorted.
    func places(of slots: [[Term]], in entries: EntrySet) throws -> [Place] {
        var places = try unsortedPlaces(of: slots, in: entries)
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

    /// The rarest word says where the phrase could start, and each further word rules some starts out.
    func unsortedPlaces(of slots: [[Term]], in entries: EntrySet) throws -> [Place] {
        let order = try rarestFirst(slots)
        var possible: PlaceSet?
        for offset in order {
            var starts: [Place] = []
            try forEachPostings(of: slots[offset]) { postings in
                var more = try Self.starts(of: postings, at: offset, in: entries, near: possible)
                possible?.removeOthers(from: &more)
                if slots[offset].count == 1 { starts = more } else { starts += more }
            }
            if starts.isEmpty || offset == order.last { return starts }
            if slots[offset].count > 1 { starts.sort(entryCount: entries.count) }
            possible = PlaceSet(starts, entryCount: entries.count)
        }
        return []
    }

    /// The offsets of the slots.
    private func rarestFirst(_ slots: [[Term]]) throws -> [Int] {
        guard slots.count > 1 else { return Array(slots.indices) }
        let sizes = try slots.map(size(of:))
        return slots.indices.sorted { sizes[$0] < sizes[$1] }
    }

    /// The places at which a phrase would start if this term stood `offset` tokens into it, in the entries that still
    /// have a possible start.
    @inline(never)
    private static func starts(
        of postings: Postings, at offset: Int, in entries: EntrySet, near possible: PlaceSet?
    ) throws -> [Place] {
        // Asking about an entry pays only if it often spares decoding.
        let narrowing = possible.flatMap { $0.count < entries.count / 2 ? $0 : nil }
        // A position takes a byte at least.
        return try Array(unsafeUninitializedCapacity: postings.byteCount) { buffer, total in
            let starts = buffer
            let shift = Place(offset)
            var count = 0
            try entries.forEach(of: postings) { entryIndex, posting in
                guard narrowing?.hasAny(inEntry: entryIndex) != false else { return }
                try posting.forEachPosition { position in
                    starts[count] = Place(entryIndex: entryIndex, position: position) &- shift
                    count &+= position.token >= offset ? 1 : 0
                }
            }
            total = count
        }
    }
}
