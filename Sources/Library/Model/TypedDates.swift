import DaybookText

/// Reads the dates that people type: all that `DateReader` does, whole months and years, and "3 weeks ago".
package struct TypedDates {
    let clock: Clock

    package init(clock: Clock) {
        self.clock = clock
    }

    /// The date of an entry. "today" is now; any other day without a time is that day alone.
    package func entryDate(_ text: String) throws -> EntryDate {
        let words = Self.words(in: text)
        if words == ["now"] || words == ["today"] { return clock.date }
        if let day = relativeDay(words) { return EntryDate(day: day) }
        guard let date = try written(text)?.date(in: clock.zone) ?? latestMoment(words), date.isInCalendar else {
            throw TypedDateError.unreadable(text)
        }
        return date
    }

    /// The days that the text covers: one, a month's or a year's.
    package func period(_ text: String) throws -> ClosedRange<Day> {
        let words = Self.words(in: text)
        if let day = try relativeDay(words) ?? written(text)?.day { return day...day }
        guard let period = wholePeriod(words) else { throw TypedDateError.unreadable(text) }
        return period
    }

    /// A day of any year: "09-02", "2 September" or "today".
    package func dayOfYear(_ text: String) throws -> (month: Int, day: Int) {
        let inLeapYear = DateReader.date(from: "2000-" + text)?.day
        guard let parts = (relativeDay(Self.words(in: text)) ?? inLeapYear ?? DateReader.date(from: text)?.day)?.parts
        else {
            throw TypedDateError.notADayOfTheYear(text)
        }
        return (parts.month, parts.day)
    }

    private func written(_ text: String) throws -> WrittenDate? {
        switch DateReader.read(text, thisYear: clock.today.year) {
        case .date(let date, _): return date
        case .unreadable: return nil
        case .ambiguous: throw TypedDateError.ambiguous(text)
        }
    }

    func relativeDay(_ words: [String]) -> Day? {
        let today = clock.today
        if let days = ["today": 0, "yesterday": -1, "tomorrow": 1][words.joined()] { return today.adding(days: days) }
        if words.count == 1 || (words.count == 2 && words[0] == "last"),
            let weekday = words.last.flatMap(DateReader.weekday)
        {
            let back = (today.weekday - weekday + 7) % 7
            return today.adding(days: back == 0 && words.count == 2 ? -7 : -back)
        }
        guard words.count == 3, words[2] == "ago", let count = ["a", "an"].contains(words[0]) ? 1 : Int(words[0]),
            (0..<1_000_000).contains(count)
        else { return nil }
        let day: Day? =
            switch words[1] {
            case "day", "days": today.adding(days: -count)
            case "week", "weeks": today.adding(days: -7 * count)
            case "month", "months": today.adding(months: -count)
            case "year", "years": today.adding(months: -12 * count)
            default: nil
            }
        return day.flatMap { $0 >= .earliest ? $0 : nil }
    }

    private func wholePeriod(_ words: [String]) -> ClosedRange<Day>? {
        if words.count == 2, let back = ["this": 0, "last": 1][words[0]] {
            let today = clock.today
            let monday = today.adding(days: -today.weekday - 7 * back)
            switch words[1] {
            case "week": return monday...monday.adding(days: 6)
            case "month": return today.adding(months: -back).flatMap { Self.days(in: $0.year, month: $0.parts.month) }
            case "year": return Self.days(in: today.year - back, month: nil)
            default: return nil
            }
        }
        let parts = words.flatMap {
            $0.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "/" }.map(String.init)
        }
        guard parts.count <= 2,
            let index = parts.firstIndex(where: { $0.utf8.count == 4 && $0.utf8.allSatisfy(\.isASCIIDigit) }),
            let year = Int(parts[index])
        else { return nil }
        guard parts.count == 2 else { return Self.days(in: year, month: nil) }
        return (Int(parts[1 - index]) ?? DateReader.month(named: parts[1 - index])).flatMap {
            Self.days(in: year, month: $0)
        }
    }

    private static func days(in year: Int, month: Int?) -> ClosedRange<Day>? {
        guard let first = Day(year: year, month: month ?? 1, day: 1),
            let last = Day(year: year, month: month ?? 12, day: Day.length(ofMonth: month ?? 12, in: year))
        else { return nil }
        return first...last
    }

    private static func words(in text: String) -> [String] {
        text.lowercased().split { $0.isWhitespace || $0 == "_" }.map(String.init)
    }
}
