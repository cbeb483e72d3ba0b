import Model

/// What filtering and sorting need to know of an entry, in one word.
package struct Stamp: Equatable {
    /// From the top: the instant, the offset in minutes plus 2,048 in twelve bits, and the star. Never zero.
    package let bits: Int64

    package init(bits: Int64) {
        self.bits = bits
    }

    init(date: EntryDate, isStarred: Bool) {
        bits = Int64(date.instant << 13 | (((date.offset ?? 0) / 60 + 2048) & 0xFFF) << 1 | (isStarred ? 1 : 0))
    }

    package var instant: Int { Int(bits >> 13) }
    package var day: Day { Day(containing: instant + (Int(bits >> 1 & 0xFFF) - 2048) * 60) }
    package var isStarred: Bool { bits & 1 == 1 }
}
