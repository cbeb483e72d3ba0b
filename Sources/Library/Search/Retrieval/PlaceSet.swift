import DaybookIndex

/// Places, for asking in any order whether one is among them. Nearly all lie early in a body, and have a bit each.
struct PlaceSet {
    private static let bitmapLimit: Position = 1 << 16

    let count: Int
    /// An entry with places has the words up to its last bit, and then one with none set.
    private var bitmap: [UInt64]
    /// Where each entry's words start in the bitmap, and where the last one's end.
    private var firstWords: [Int]
    /// The places in other columns or far into a body, sorted.
    private var others: [Place] = []

    /// The places must be sorted.
    init(_ places: [Place], entryCount: Int) {
        var firstWords = [Int](repeating: 0, count: entryCount + 1)
        var others: [Place] = []
        for place in places {
            let hasBit = place.position < Self.bitmapLimit
            if hasBit {
                firstWords[place.entryIndex &+ 1] = Self.word(of: place) &+ 2
            } else {
                firstWords[place.entryIndex &+ 1] = max(firstWords[place.entryIndex &+ 1], 1)
                others.append(place)
            }
        }
        // So far it holds each entry's number of words. An empty word comes before them all.
        firstWords[0] = 1
        for index in 0..<entryCount { firstWords[index + 1] &+= firstWords[index] }
        var bitmap = [UInt64](repeating: 0, count: firstWords[entryCount])
        for place in places where place.position < Self.bitmapLimit {
            bitmap[firstWords[place.entryIndex] &+ Self.word(of: place)] |= 1 &<< (place & 63)
        }
        count = places.count
        self.bitmap = bitmap
        self.firstWords = firstWords
        self.others = others
    }

    @inline(__always)
    func hasAny(inEntry entryIndex: Int) -> Bool { firstWords[entryIndex] != firstWords[entryIndex &+ 1] }

    /// Keeps the places that are among these. Nearly every test misses the cache, so it is a loop of its own with no
    /// branch on the answer: the processor can then wait for many at once.
    @inline(never)
    func removeOthers(from places: inout [Place]) {
        var kept = 0
        places.withUnsafeMutableBufferPointer { places in
            for place in UnsafeBufferPointer(places) {
                places[kept] = place
                kept &+= place.position < Self.bitmapLimit ? bit(for: place) : othersContain(place) ? 1 : 0
            }
        }
        places.removeLast(places.count - kept)
    }

    /// A place past its entry's words falls on an empty one: the entry's last, or for an entry with none, the one before.
    @inline(__always)
    private func bit(for place: Place) -> Int {
        let wanted = firstWords[place.entryIndex] &+ Self.word(of: place)
        let last = firstWords[place.entryIndex &+ 1] &- 1
        return Int(truncatingIfNeeded: bitmap[min(wanted, last)] &>> (place & 63) & 1)
    }

    @inline(never)
    private func othersContain(_ place: Place) -> Bool {
        guard !others.isEmpty else { return false }
        // Halving with no branch to mispredict.
        var low = 0
        var count = others.count
        while count > 1 {
            let half = count / 2
            low &+= others[low &+ half] <= place ? half : 0
            count &-= half
        }
        return others[low] == place
    }

    @inline(__always)
    private static func word(of place: Place) -> Int { Int(place.position >> 6) }
}
