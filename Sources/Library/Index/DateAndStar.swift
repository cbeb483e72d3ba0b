import DaybookModel

/// What filtering and sorting need to know of an entry, in one word.
@usableFromInline
package struct DateAndStar: Equatable, Sendable {
    /// It keeps an offset in minutes positive, and so the whole word from being zero.
    private static let offsetBias: Int = 2048

    /// From the top: the instant, the biased offset in twelve bits, and the star.
    @usableFromInline package let bits: Int64

    @inlinable
    package init(bits: Int64) {
        self.bits = bits
    }

    init(date: EntryDate, isStarred: Bool) {
        let offset = ((date.offset ?? 0) / 60 + Self.offsetBias) & 0xFFF
        bits = Int64(date.instant << 13 | offset << 1 | (isStarred ? 1 : 0))
    }

    @inlinable package var instant: Int { Int(bits >> 13) }
    @inlinable package var isStarred: Bool { bits & 1 == 1 }

    /// Always in the calendar, whatever a damaged file holds.
    package var day: Day {
        let offset = Int(bits >> 1 & 0xFFF) - Self.offsetBias
        return min(max(Day(containing: instant + offset * 60), .earliest), .latest)
    }
}
