import DaybookModel
import DaybookText

/// Reads the dates in a query.
struct DateFilters {
    private static let calendar: Range<Int> = Day.earliest.number..<Day.latest.number + 1
    /// In bytes: enough for "Wednesday, 22 September 1666" in any language.
    private static let longestDate: Int = 60

    private let dates: TypedDates

    init(clock: Clock) {
        dates = TypedDates(clock: clock)
    }

    func after(_ text: String) throws -> Filter {
        let first = try dates.period(text).upperBound.number + 1
        return .days(min(first, Self.calendar.upperBound)..<Self.calendar.upperBound)
    }

    func before(_ text: String) throws -> Filter {
        .days(Self.calendar.lowerBound..<(try dates.period(text).lowerBound.number))
    }

    /// That day of every year, unless the year is written too.
    func on(_ text: String) throws -> Filter {
        guard !Self.hasYear(text) else { return try during(text) }
        if case .date(let date, _) = DateReader.read(text), date.hasShortYear { return try during(text) }
        let wanted = try dates.dayOfYear(text)
        return .dayOfYear(month: wanted.month, day: wanted.day)
    }

    /// One period, or a range of them with both ends.
    func during(_ text: String) throws -> Filter {
        guard let ends = RangeText(text) else {
            let period = try dates.period(text)
            return .days(period.lowerBound.number..<period.upperBound.number + 1)
        }
        let first = ends.from.isEmpty ? Day.earliest : try dates.period(ends.from).lowerBound
        let last = ends.to.isEmpty ? Day.latest : try dates.period(ends.to).upperBound
        guard first <= last else { throw QueryError.backwardRange(name: "date", from: ends.from, to: ends.to) }
        return .days(first.number..<last.number + 1)
    }

    /// The query, behind the day or the two days that its text spells out with a year.
    static func leading(_ query: Query, spelt text: String) -> Query {
        guard text.utf8.count <= longestDate, hasYear(text), !text.utf8.allSatisfy(\.isASCIIDigit) else { return query }
        var days: [Day] = []
        for order in [DateOrder.dayFirst, .monthFirst] {
            guard case .date(let date, _) = DateReader.read(text, order: order), !days.contains(date.day) else {
                continue
            }
            days.append(date.day)
        }
        return days.reduce(query) { .day($1.number, or: $0) }
    }

    private static func hasYear(_ text: String) -> Bool {
        text.utf8.split { !$0.isASCIIDigit }.contains { $0.count == 4 || $0.count == 8 }
    }
}
