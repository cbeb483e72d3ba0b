import DaybookIndex

/// Places, for asking in any order whether one is among them. Nearly all lie early in a body, and have a bit each.
/// The bits are packed tightly, since the speed of a phrase is that of the cache which they fit in.
///
///     0   [ has others   position 0   position 1   …   its last position   0 ]   [ the next entry's … ]
///
/// An entry with no place has no bits. So whatever lies past an entry's bits can be read from the clear bit before the
/// next entry's, with no branch.
struct PlaceSet {
    private static let mostPositionsWithBits: Int = 1 << 16
    /// The bit that says whether the entry has others, and the clear one.
    private static let bitsBesidePositions: UInt32 = 2

    /// Only positions below it have a bit. It keeps every bit's number within 32 bits.
    private let bitLimit: Position
    private let bitmap: [UInt64]
    /// Where each entry's bits start, and where the last one's end.
    private let firstBits: [UInt32]
    /// The places in other columns or far into a body, sorted.
    private let others: [Place]
    /// Whether so few entries have a place that asking about each spares much decoding.
    private let isSparse: Bool

    init(_ places: [Place], entryCount: Int) {
        let bitLimit = Position(min(Self.mostPositionsWithBits, Int(Int32.max) / max(entryCount, 1)))
        let firstBits = Self.firstBits(for: places, below: bitLimit, entryCount: entryCount)
        var bitmap = [UInt64](repeating: 0, count: Int(firstBits[entryCount]) / 64 + 1)
        var others: [Place] = []
        bitmap.withUnsafeMutableBufferPointer { bitmap in
            for place in places {
                let hasBit = place.position < bitLimit
                if !hasBit { others.append(place) }
                let bit = firstBits[place.entryIndex] &+ (hasBit ? place.position &+ 1 : 0)
                bitmap[Int(bit &>> 6)] |= 1 &<< UInt64(bit & 63)
            }
        }
        others.sort(entryCount: entryCount)
        self.bitLimit = bitLimit
        self.bitmap = bitmap
        self.firstBits = firstBits
        self.others = others
        isSparse = places.count < entryCount / 2
    }

    /// Those of the places that have the term `distance` tokens after them.
    @inline(never)
    func places(_ distance: Int, before postings: Postings, in entries: EntrySet) throws -> [Place] {
        let distance = Position(truncatingIfNeeded: distance)
        let bitLimit = bitLimit
        let isSparse = isSparse
        return try [Place].build(from: postings) { add in
            try bitmap.withUnsafeBufferPointer { bitmap in
                try entries.forEach(of: postings) { entryIndex, posting in
                    let first = firstBits[entryIndex]
                    let last = firstBits[entryIndex &+ 1] &- 1
                    if isSparse && last < first { return }
                    try posting.forEachPosition { position in
                        // One that would lie before its column wraps round to a position that no text has.
                        let start = position &- distance
                        let hasBit = start < bitLimit
                        let bit = min(first &+ (hasBit ? start &+ 1 : 0), last)
                        if _fastPath(bitmap[Int(bit &>> 6)] &>> UInt64(bit & 63) & 1 == 0) { return }
                        let place = Place(entryIndex: entryIndex, position: start)
                        if hasBit || othersContain(place) { add(place) }
                    }
                }
            }
        }
    }

    private static func firstBits(for places: [Place], below bitLimit: Position, entryCount: Int) -> [UInt32] {
        var firstBits = [UInt32](repeating: 0, count: entryCount + 1)
        firstBits.withUnsafeMutableBufferPointer { bits in
            // First each entry's number of bits, and then their running sum.
            for place in places {
                let needed = bitsBesidePositions &+ (place.position < bitLimit ? place.position &+ 1 : 0)
                bits[place.entryIndex &+ 1] = max(bits[place.entryIndex &+ 1], needed)
            }
            bits[0] = 1
            for index in 0..<entryCount { bits[index &+ 1] &+= bits[index] }
        }
        return firstBits
    }

    @inline(never)
    private func othersContain(_ place: Place) -> Bool {
        let index = others.firstIndex(notBelow: place, from: 0)
        return index < others.count && others[index] == place
    }
}
