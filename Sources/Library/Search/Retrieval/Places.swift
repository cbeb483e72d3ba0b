import DaybookIndex
import DaybookText

/// Where a word or phrase starts: an index into a list of entries in the top half, and a position in the bottom.
/// Sorted lists of these make a phrase an intersection, and the distance between two words a subtraction.
typealias Place = UInt64

extension Place {
    var entryIndex: Int { Int(self >> 32) }
    var column: Int { Position(truncatingIfNeeded: self).column }
}

/// The places of something sought, and its length in tokens.
struct Places {
    var starts: [Place] = []
    var length: Int = 1

    /// For each of these, how many tokens lie between it and the nearest of the others in the same column.
    @inline(__always)
    func forEachGap(to other: Places, _ body: (_ place: Place, _ gap: Int, _ otherFollows: Bool) -> Void) {
        var next = 0
        for place in starts {
            next = other.starts.firstIndex(notBelow: place, from: next)
            let following = next < other.starts.count && other.starts[next] == place ? next + 1 : next
            let isAfter = following < other.starts.count && other.starts[following] >> 28 == place >> 28
            let isBefore = next > 0 && other.starts[next - 1] >> 28 == place >> 28
            let after = isAfter ? Int(other.starts[following] - place) - length : .max
            let before = isBefore ? Int(place - other.starts[next - 1]) - other.length : .max
            if isAfter || isBefore { body(place, Swift.max(0, Swift.min(after, before)), after <= before) }
        }
    }
}

extension Evaluator {
    /// The places of a phrase, or of a word, within `ids`.
    func places(of slots: [[Term]], in ids: [Int]) throws -> [Place] {
        // The rarest word goes first, and each further one is looked for only in the entries that are left.
        let sizes = try slots.map { slots.count == 1 || $0.count > 1 ? Int.max : try postings(of: $0[0]).byteCount }
        var starts: [Place]?
        for offset in slots.indices.sorted(by: { sizes[$0] < sizes[$1] }) {
            var found: [Place] = []
            if let starts, slots[offset].count == 1 {
                found = Self.keep(starts, followedBy: try postings(of: slots[offset][0]), at: offset, ids: ids)
            } else {
                for term in slots[offset] {
                    let more = Self.starts(of: try postings(of: term), at: offset, ids: ids)
                    var kept = starts == nil ? more : []
                    starts?.forEachShared(with: more) { _, index in kept.append(more[index]) }
                    if found.isEmpty { found = kept } else { found += kept }
                }
                if slots[offset].count > 1 { found.sort() }
            }
            if found.isEmpty { return [] }
            starts = found
        }
        return starts ?? []
    }

    /// Of all that stands for it, in its field.
    func places(of sought: QueryWord, in ids: [Int], mostTerms: Int = .max) throws -> Places {
        let weights = ColumnWeights(for: sought.field)
        var starts: [Place] = []
        for expansion in sought.expansions where expansion.slots.allSatisfy({ $0.count <= mostTerms }) {
            starts += try places(of: expansion.slots, in: ids).filter { weights[$0.column] > 0 }
        }
        if sought.expansions.count > 1 { starts.sort() }
        return Places(starts: starts, length: sought.expansions.first?.slots.count ?? 1)
    }

    private static func starts(of postings: Postings, at offset: Int, ids: [Int]) -> [Place] {
        var starts: [Place] = []
        starts.reserveCapacity(2 * min(ids.count, postings.ids.count))
        ids.forEachShared(with: postings.ids) { entryIndex, index in
            postings.positions(at: index) { position in
                if Int(position & 0xFFF_FFFF) >= offset {
                    starts.append(Place(entryIndex) << 32 | (Place(position) - Place(offset)))
                }
            }
        }
        return starts
    }

    private static func keep(_ starts: [Place], followedBy postings: Postings, at offset: Int, ids: [Int]) -> [Place] {
        var kept: [Place] = []
        kept.reserveCapacity(starts.count)
        var (next, index) = (0, 0)
        while next < starts.count {
            let entryIndex = starts[next].entryIndex
            index = postings.ids.firstIndex(notBelow: ids[entryIndex], from: index)
            guard index < postings.ids.count else { break }
            if postings.ids[index] == ids[entryIndex] {
                postings.positions(at: index) { position in
                    let place = Place(truncatingIfNeeded: entryIndex) &<< 32 | Place(position)
                    while next < starts.count && starts[next] &+ Place(truncatingIfNeeded: offset) <= place {
                        if starts[next] &+ Place(truncatingIfNeeded: offset) == place { kept.append(starts[next]) }
                        next &+= 1
                    }
                }
            }
            while next < starts.count && starts[next].entryIndex == entryIndex { next &+= 1 }
        }
        return kept
    }
}
