import DaybookIndex

/// Places, for asking in any order whether one is among them. Nearly all lie early in a body, and have a bit each.
struct PlaceSet {
    private static let bitmapLimit: Position = 1 << 16

    private var bitmap: [UInt64] = []
    /// The words of the bitmap that each entry has, which reach as far as its last place.
    private var firstWords: [Int]
    /// The places in other columns or far into a body, sorted, and where each entry's start.
    private var others: [Place] = []
    private var firstOthers: [Int]

    /// The places must be sorted.
    init(_ places: [Place], entryCount: Int) {
        firstWords = []
        firstOthers = []
        firstWords.reserveCapacity(entryCount + 1)
        firstOthers.reserveCapacity(entryCount + 1)
        bitmap.reserveCapacity(3 * entryCount)
        var next = 0
        for entryIndex in 0...entryCount {
            let firstWord = bitmap.count
            firstWords.append(firstWord)
            firstOthers.append(others.count)
            while next < places.count && places[next].entryIndex == entryIndex {
                insert(places[next], firstWord: firstWord)
                next += 1
            }
        }
    }

    @inline(__always)
    func hasAny(inEntry entryIndex: Int) -> Bool {
        firstWords[entryIndex] < firstWords[entryIndex + 1] || firstOthers[entryIndex] < firstOthers[entryIndex + 1]
    }

    @inline(__always)
    func contains(_ place: Place) -> Bool {
        guard place.position < Self.bitmapLimit else {
            let index = others.firstIndex(notBelow: place, from: firstOthers[place.entryIndex])
            return index < others.count && others[index] == place
        }
        let word = firstWords[place.entryIndex] &+ Int(place.position >> 6)
        return word < firstWords[place.entryIndex + 1] && bitmap[word] &>> (place & 63) & 1 == 1
    }

    @inline(__always)
    private mutating func insert(_ place: Place, firstWord: Int) {
        guard place.position < Self.bitmapLimit else { return others.append(place) }
        let word = firstWord + Int(place.position >> 6)
        while bitmap.count <= word { bitmap.append(0) }
        bitmap[word] |= 1 &<< (place & 63)
    }
}
