import CDaybookKernels
import DaybookIndex

/// Places, for asking in any order whether one is among them. Nearly all lie in a body, and have a bit each.
/// The bits are packed tightly, since the speed of a phrase is that of the cache which they fit in.
///
///     [ position 0   position 1   …   has others ]   [ the next entry's … ]
///
/// An entry's last bit stands for all the places that have no bit. Each entry has whole bytes of its own, so several
/// threads may insert at once, as long as no two are given the same entry.
final class PlaceSet: @unchecked Sendable {
    private static let mostPositionsWithBits: Int = 1 << 16
    /// How many places are decoded between asking for a part of the set and needing it. It is a power of two.
    private static var lookAhead: Int { 16 }

    private let bitmap: UnsafeMutableBufferPointer<UInt8>
    /// Where each entry's bits start, and where the last one's end.
    private let firstBits: UnsafeMutableBufferPointer<UInt32>
    /// The places in other columns or far into a body, sorted.
    private var others: [Place] = []

    /// An empty set with a bit for each position below an entry's length.
    init(lengths: [UInt32]) {
        // This keeps every bit's number within 32 bits.
        let longest = UInt32(min(Self.mostPositionsWithBits, Int(Int32.max) / max(lengths.count, 1)))
        let firstBits = UnsafeMutableBufferPointer<UInt32>.allocate(capacity: lengths.count + 1)
        var bitCount: UInt32 = 0
        for index in lengths.indices {
            firstBits[index] = bitCount
            bitCount &+= (min(lengths[index], longest) &+ 8) & ~7
        }
        firstBits[lengths.count] = bitCount
        self.firstBits = firstBits
        bitmap = .allocate(capacity: Int(bitCount / 8))
        bitmap.initialize(repeating: 0)
    }

    convenience init(_ places: [Place], entryCount: Int) {
        var lengths = [UInt32](repeating: 0, count: entryCount)
        lengths.withUnsafeMutableBufferPointer { lengths in
            for place in places where place.position < Self.mostPositionsWithBits {
                lengths[place.entryIndex] = max(lengths[place.entryIndex], place.position &+ 1)
            }
        }
        self.init(lengths: lengths)
        var withoutBits: [Place] = []
        for place in places where !bits(ofEntry: place.entryIndex).set(place.position) { withoutBits.append(place) }
        finish(withoutBits: withoutBits)
    }

    deinit {
        bitmap.deallocate()
        firstBits.deallocate()
    }

    /// Inserts every place that has the term `distance` tokens after it. Returns those that `finish` must be given.
    @inline(never)
    func insert(_ distance: Int, before postings: Postings, in entries: EntrySet) throws -> [Place] {
        let shift = Position(truncatingIfNeeded: distance)
        return try [Place].build(from: postings) { add in
            try entries.forEach(of: postings) { entryIndex, posting in
                let bits = bits(ofEntry: entryIndex)
                try posting.forEachPosition { position in
                    guard position.token >= distance, !bits.set(position &- shift) else { return }
                    add(Place(entryIndex: entryIndex, position: position &- shift))
                }
            }
        }
    }

    /// Call it after the last insertion.
    func finish(withoutBits places: [Place]) {
        others = places
        others.sort(entryCount: firstBits.count - 1)
    }

    /// Those of the places that have the term `distance` tokens after them.
    @inline(never)
    func places(_ distance: Int, before postings: Postings, in entries: EntrySet) throws -> [Place] {
        // A place that would lie before its column wraps round to a position that no text has.
        let shift = Position(truncatingIfNeeded: distance)
        if postings.mostEntries > Self.lookAhead, postings.isSparse {
            return try scatteredPlaces(shift, before: postings, in: entries)
        }
        return try [Place].build(from: postings) { add in
            try entries.forEach(of: postings) { entryIndex, posting in
                let bits = bits(ofEntry: entryIndex)
                if bits.areNone { return }
                try posting.forEachPosition { position in
                    let place = Place(entryIndex: entryIndex, position: position &- shift)
                    guard _slowPath(bit(bits.number(of: place.position)) != 0) else { return }
                    if position.token >= distance, isReallyIn(place) { add(place) }
                }
            }
        }
    }

    /// Waiting for memory would take twice as long as decoding. So each place waits in a ring while the processor
    /// fetches where its entry's bits start, and then its own bit.
    @inline(never)
    private func scatteredPlaces(_ shift: Position, before postings: Postings, in entries: EntrySet) throws -> [Place] {
        let ringSize = 2 * Self.lookAhead
        let ring = UnsafeMutableBufferPointer<Place>.allocate(capacity: ringSize)
        defer { ring.deallocate() }
        let nowhere = Place(entryIndex: 0, position: .max)
        ring.initialize(repeating: nowhere)
        let (bitmap, firstBits) = (bitmap, firstBits)
        return try [Place].build(from: postings) { add in
            var step = 0
            @inline(__always)
            func pass(_ newest: Place) {
                kernel_prefetch(firstBits.baseAddress.unsafelyUnwrapped + newest.entryIndex)
                let halfway = number(of: ring[(step &+ Self.lookAhead) & (ringSize - 1)])
                kernel_prefetch(bitmap.baseAddress.unsafelyUnwrapped + Int(halfway &>> 3))
                let oldest = exchange(&ring[step & (ringSize - 1)], with: newest)
                if _slowPath(bit(number(of: oldest)) != 0), isReallyIn(oldest) { add(oldest) }
                step &+= 1
            }
            try entries.forEach(of: postings) { entryIndex, posting in
                try posting.forEachPosition { pass(Place(entryIndex: entryIndex, position: $0 &- shift)) }
            }
            for _ in 0..<(step > 0 ? ringSize : 0) { pass(nowhere) }
        }
    }

    @inline(__always)
    private func number(of place: Place) -> UInt32 { bits(ofEntry: place.entryIndex).number(of: place.position) }

    @inline(__always)
    private func bits(ofEntry index: Int) -> EntryBits {
        EntryBits(bitmap: bitmap, first: firstBits[index], last: firstBits[index &+ 1] &- 1)
    }

    @inline(__always)
    private func bit(_ number: UInt32) -> UInt32 { UInt32(bitmap[Int(number &>> 3)]) &>> (number & 7) & 1 }

    /// For a place whose bit is set, which may be the bit that others share.
    @inline(__always)
    private func isReallyIn(_ place: Place) -> Bool {
        bits(ofEntry: place.entryIndex).hasOwnBit(for: place.position) || othersContain(place)
    }

    @inline(never)
    private func othersContain(_ place: Place) -> Bool {
        let index = others.firstIndex(notBelow: place, from: 0)
        return index < others.count && others[index] == place
    }
}

/// One entry's part of a bitmap.
private struct EntryBits {
    let bitmap: UnsafeMutableBufferPointer<UInt8>
    let first: UInt32
    let last: UInt32

    /// Whether it is one byte, and that is clear. Its postings then need no decoding.
    @inline(__always)
    var areNone: Bool { last &- first == 7 && bitmap[Int(first &>> 3)] == 0 }

    @inline(__always)
    func hasOwnBit(for position: Position) -> Bool { position < last &- first }

    @inline(__always)
    func number(of position: Position) -> UInt32 { first &+ min(position, last &- first) }

    /// Returns whether the position has a bit of its own.
    @inline(__always)
    func set(_ position: Position) -> Bool {
        let bit = number(of: position)
        bitmap[Int(bit &>> 3)] |= 1 &<< UInt8(truncatingIfNeeded: bit & 7)
        return hasOwnBit(for: position)
    }
}
