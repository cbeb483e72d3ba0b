import Host
import Text

/// Which number comes first in a date such as 03/04/2024.
package enum DateOrder: String, Sendable {
    case dayFirst = "dmy"
    case monthFirst = "mdy"
}

/// A date as someone wrote it, before a zone is applied.
package struct WrittenDate: Equatable, Sendable {
    package let day: Day
    package let secondOfDay: Int?
    /// Seconds east of UTC, if the text gives them.
    package let offset: Int?

    /// A time without an offset is taken as the clock in `zone`.
    package func date(in zone: Zone) -> EntryDate {
        guard let secondOfDay else { return EntryDate(day: day) }
        return EntryDate(day: day, secondOfDay: secondOfDay, in: offset.map(Zone.fixed) ?? zone)
    }
}

/// The one reader of absolute dates: ISO 8601, "5 March 2024", "Mar 5th, 2024 6:05 pm", "25.03.2024", "2024年3月5日".
package enum DateReader {
    package enum Reading: Equatable, Sendable {
        /// `impliedOrder` is set for a date such as 25/03/2024, which only one order can read.
        case date(WrittenDate, impliedOrder: DateOrder?)
        /// Day and month could be either way round, and no order was given.
        case ambiguous
        case unreadable
    }

    package static func read(_ text: String, order: DateOrder? = nil) -> Reading {
        guard text.utf8.count <= 100, var pieces = DatePieces(text), pieces.takeTime() else { return .unreadable }
        func reading(_ day: Day?, implying order: DateOrder? = nil) -> Reading {
            guard let day else { return .unreadable }
            return .date(
                WrittenDate(day: day, secondOfDay: pieces.secondOfDay, offset: pieces.offset), impliedOrder: order)
        }
        let numbers = pieces.numbers
        if let month = pieces.month {
            guard numbers.count == 2, let year = numbers.firstIndex(where: { $0.digits == 4 }) else {
                return .unreadable
            }
            return reading(Day(year: numbers[year].value, month: month, day: numbers[1 - year].value))
        }
        if numbers.count == 1 && numbers[0].digits == 8 {
            let value = numbers[0].value
            return reading(Day(year: value / 10_000, month: value / 100 % 100, day: value % 100))
        }
        guard numbers.count == 3 else { return .unreadable }
        let (first, second, last) = (numbers[0].value, numbers[1].value, numbers[2].value)
        if numbers[0].digits == 4 { return reading(Day(year: first, month: second, day: last)) }
        guard numbers[2].digits == 4 || numbers[2].digits == 2 else { return .unreadable }
        // Two-digit years turn at 69, as they do in POSIX.
        let year = numbers[2].digits == 4 ? last : last + (last < 69 ? 2000 : 1900)
        let dayFirst = Day(year: year, month: second, day: first)
        let monthFirst = Day(year: year, month: first, day: second)
        if let order { return reading(order == .dayFirst ? dayFirst : monthFirst) }
        if dayFirst == monthFirst { return reading(dayFirst) }
        if dayFirst != nil && monthFirst != nil { return .ambiguous }
        return reading(dayFirst ?? monthFirst, implying: dayFirst != nil ? .dayFirst : .monthFirst)
    }

    /// The date, if the text can be read in only one way.
    package static func date(from text: String, order: DateOrder? = nil) -> WrittenDate? {
        if case .date(let date, _) = read(text, order: order) { date } else { nil }
    }

    /// Seconds east of UTC from "Z", "UTC", "+09:00", "-0500" or "+02".
    package static func offset(from text: String) -> Int? {
        guard text.utf8.count <= 12, var pieces = DatePieces(text) else { return nil }
        return pieces.takeOffset(at: 0) && pieces.isEmpty ? pieces.offset : nil
    }

    /// From 1 to 12, for an English month's name or its first three letters or more.
    package static func month(named word: String) -> Int? {
        position(of: word, in: Day.monthNames).map { $0 + 1 }
    }

    /// Monday is 0.
    package static func weekday(named word: String) -> Int? {
        position(of: word, in: Day.weekdayNames)
    }

    private static func position(of word: String, in names: [String]) -> Int? {
        guard word.utf8.count >= 3 else { return nil }
        return names.firstIndex { $0.utf8.starts(with: word.utf8) { $0 | 0x20 == $1 | 0x20 } }
    }
}
