import DaybookModel

/// What filtering and sorting need to know of an entry, in one word.
@usableFromInline
package struct DateAndStar: Equatable {
    /// From the top: the instant, the offset in minutes plus 2,048 in twelve bits, and the star. Never zero.
    @usableFromInline package let bits: Int64

    @inlinable
    package init(bits: Int64) {
        self.bits = bits
    }

    init(date: EntryDate, isStarred: Bool) {
        bits = Int64(date.instant << 13 | (((date.offset ?? 0) / 60 + 2048) & 0xFFF) << 1 | (isStarred ? 1 : 0))
    }

    @inlinable package var instant: Int { Int(bits >> 13) }
    package var day: Day { Day(containing: instant + (Int(bits >> 1 & 0xFFF) - 2048) * 60) }
    @inlinable package var isStarred: Bool { bits & 1 == 1 }
}
