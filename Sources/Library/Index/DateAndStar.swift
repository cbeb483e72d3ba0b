import DaybookModel

/// What filtering and sorting need to know of an entry, in one word.
@usableFromInline
package struct DateAndStar: Equatable, Sendable {
    /// It keeps an offset in minutes positive, and so the whole word from being zero.
    @inlinable static var offsetBias: Int { 2048 }
    @inlinable static var secondsInDay: Int { 86_400 }

    /// From the top: the instant, the biased offset in twelve bits, and a bit each for excluded, undated and starred.
    @usableFromInline package let bits: Int64

    @inlinable
    package init(bits: Int64) {
        self.bits = bits
    }

    init(date: EntryDate, isDated: Bool, isStarred: Bool, isExcluded: Bool) {
        let offset = ((date.offset ?? 0) / 60 + Self.offsetBias) & 0xFFF
        let marks: Int = (isExcluded ? 4 : 0) | (isDated ? 0 : 2) | (isStarred ? 1 : 0)
        bits = Int64(date.instant << 15 | offset << 3 | marks)
    }

    @inlinable package var instant: Int { Int(bits >> 15) }
    @inlinable package var isStarred: Bool { bits & 1 == 1 }
    @inlinable package var isDated: Bool { bits & 2 == 0 }
    @inlinable package var isExcluded: Bool { bits & 4 != 0 }

    /// The entry that comes first in an order by date has the larger. Undated ones come after the days, either way.
    @inlinable
    package func precedence(newestFirst: Bool) -> Int {
        (newestFirst ? instant : -instant) - (isDated ? 0 : 1 << 52)
    }

    /// Nil for an undated entry. It is always in the calendar, whatever a damaged file holds.
    package var day: Day? { dayNumber.map { min(max(Day(number: $0), .earliest), .latest) } }

    /// The same as `day.number`, for loops over all entries. In a damaged file it may lie outside the calendar.
    @inlinable package var dayNumber: Int? {
        guard isDated else { return nil }
        let wallClock = instant &+ (Int(bits >> 3 & 0xFFF) &- Self.offsetBias) &* 60
        return (wallClock >= 0 ? wallClock : wallClock &- Self.secondsInDay &+ 1) / Self.secondsInDay
    }
}
