import DaybookIndex

/// Where a word or phrase starts: an index into a set of entries in the top half, and a position in the bottom.
/// So places sort by entry, column and token, and the distance between two is a subtraction.
typealias Place = UInt64

extension Place {
    @inline(__always)
    init(entryIndex: Int, position: Position) {
        self = Place(truncatingIfNeeded: entryIndex) &<< 32 | Place(position)
    }

    var entryIndex: Int { Int(self >> 32) }
    var position: Position { Position(truncatingIfNeeded: self) }

    func isInSameColumn(as other: Place) -> Bool { self >> Position.tokenBits == other >> Position.tokenBits }
}

/// The sorted places of something sought, and its length in tokens.
struct Places {
    var starts: [Place] = []
    var length: Int = 1

    /// For each of these, how many tokens lie between it and the nearest of the others in the same column.
    /// Nothing is near itself.
    @inline(__always)
    func forEachGap(to other: Places, _ body: (_ place: Place, _ gap: Int, _ otherFollows: Bool) -> Void) {
        let others = other.starts
        var next = 0
        for place in starts {
            while next < others.count && others[next] < place { next &+= 1 }
            let following = next < others.count && others[next] == place ? next + 1 : next
            var gapAfter = Int.max
            var gapBefore = Int.max
            if following < others.count && others[following].isInSameColumn(as: place) {
                gapAfter = others[following].position.token - place.position.token - length
            }
            if next > 0 && others[next - 1].isInSameColumn(as: place) {
                gapBefore = place.position.token - others[next - 1].position.token - other.length
            }
            let gap = min(gapAfter, gapBefore)
            if gap < .max { body(place, max(gap, 0), gapAfter <= gapBefore) }
        }
    }
}

extension [Place] {
    /// Every place that has the term `distance` tokens after it.
    @inline(never)
    init(_ distance: Int, before postings: Postings, in entries: EntrySet) throws {
        let shift = Position(truncatingIfNeeded: distance)
        self = try Self.build(from: postings) { add in
            try entries.forEach(of: postings) { entryIndex, posting in
                try posting.forEachPosition { position in
                    if position.token >= distance { add(Place(entryIndex: entryIndex, position: position &- shift)) }
                }
            }
        }
    }

    /// `fill` adds no more than one place for each position of the postings.
    @inline(__always)
    static func build(from postings: Postings, _ fill: (_ add: (Place) -> Void) throws -> Void) rethrows -> [Place] {
        // A position takes a byte at least. Most of the room stays unused, so the places are copied out of it.
        let room = UnsafeMutableBufferPointer<Place>.allocate(capacity: postings.byteCount)
        defer { room.deallocate() }
        var count = 0
        try fill { place in
            room[count] = place
            count &+= 1
        }
        return count == 0 ? [] : Array(UnsafeBufferPointer(rebasing: room[..<count]))
    }

    /// Many places are dealt out to their entries first, which leaves only a few at a time to compare.
    mutating func sort(entryCount: Int) {
        guard zip(self, dropFirst()).contains(where: { $0 > $1 }) else { return }
        guard count > entryCount / 8 else { return sort() }
        var ends = [Int](repeating: 0, count: entryCount + 1)
        for place in self { ends[place.entryIndex + 1] += 1 }
        for index in 0..<entryCount { ends[index + 1] += ends[index] }
        var dealt = self
        dealt.withUnsafeMutableBufferPointer { dealt in
            for place in self {
                dealt[ends[place.entryIndex]] = place
                ends[place.entryIndex] += 1
            }
            var start = 0
            for end in ends.dropLast() {
                var own = UnsafeMutableBufferPointer(rebasing: dealt[start..<end])
                if own.count > 1 { own.sort() }
                start = end
            }
        }
        self = dealt
    }
}
