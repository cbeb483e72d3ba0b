import DaybookText

/// A rule such as "CET-1CEST,M3.5.0,M10.5.0/3", which may stand in `TZ` and ends every zone's file.
struct PosixZone: Equatable, Sendable {
    /// The moment of each year at which the clocks change.
    private struct Change: Equatable {
        enum Date: Equatable {
            /// Week 5 is the last, and Sunday is 0.
            case weekday(Int, week: Int, month: Int)
            case daysIntoYear(Int, countsLeapDay: Bool)
        }

        let date: Date
        var second: Int = 2 * 3600

        func wallClock(in year: Int) -> Int {
            switch date {
            case .weekday(let weekday, let week, let month):
                guard let first = Day(year: year, month: month, day: 1) else { return 0 }
                var days = (weekday + 6 - first.weekday) % 7 + 7 * (week - 1)
                if days >= Day.length(ofMonth: month, in: year) { days -= 7 }
                return (first.number + days) * 86_400 + second
            case .daysIntoYear(let days, let countsLeapDay):
                let passesLeapDay = !countsLeapDay && days >= 59 && Day.length(ofMonth: 2, in: year) == 29
                let newYear = Day(year: year, month: 1, day: 1)?.number ?? 0
                return (newYear + days + (passesLeapDay ? 1 : 0)) * 86_400 + second
            }
        }
    }

    private struct Summer: Equatable {
        let offset: Int
        // Without dates the rule is that of the United States.
        var start: Change = Change(date: .weekday(0, week: 2, month: 3))
        var end: Change = Change(date: .weekday(0, week: 1, month: 11))
    }

    private static let furthestOffset: Int = 15 * 3600

    private let standard: Int
    private var summer: Summer?

    init?(_ text: ArraySlice<UInt8>) {
        var rest = text
        guard rest.takeZoneName(), let west = rest.takeDuration(), abs(west) <= Self.furthestOffset else { return nil }
        standard = -west
        guard rest.takeZoneName() else { return }
        let summerWest = rest.takeDuration() ?? west - 3600
        guard abs(summerWest) <= Self.furthestOffset else { return nil }
        summer = Summer(offset: -summerWest)
        guard let start = Self.takeChange(from: &rest), let end = Self.takeChange(from: &rest) else { return }
        summer?.start = start
        summer?.end = end
    }

    func offset(at instant: Int) -> Int {
        guard let summer else { return standard }
        let year = min(max(Day(containing: instant + standard), .earliest), .latest).year
        let start = summer.start.wallClock(in: year) - standard
        let end = summer.end.wallClock(in: year) - summer.offset
        // South of the equator, summer spans the new year.
        let isSummer = start < end ? instant >= start && instant < end : instant >= start || instant < end
        return isSummer ? summer.offset : standard
    }

    private static func takeChange(from text: inout ArraySlice<UInt8>) -> Change? {
        guard text.take(",") else { return nil }
        let date: Change.Date
        if text.take("M") {
            guard let month = text.takeNumber(), text.take("."), let week = text.takeNumber(), text.take("."),
                let weekday = text.takeNumber(), (1...5).contains(week), weekday < 7
            else { return nil }
            date = .weekday(weekday, week: week, month: month)
        } else {
            let isJulian = text.take("J")
            guard let number = text.takeNumber() else { return nil }
            date = .daysIntoYear(isJulian ? number - 1 : number, countsLeapDay: !isJulian)
        }
        guard text.take("/"), let second = text.takeDuration() else { return Change(date: date) }
        return Change(date: date, second: second)
    }
}

extension ArraySlice<UInt8> {
    fileprivate mutating func take(_ sign: Unicode.Scalar) -> Bool {
        guard first == UInt8(ascii: sign) else { return false }
        removeFirst()
        return true
    }

    /// "CET" or "<+0530>".
    fileprivate mutating func takeZoneName() -> Bool {
        guard !take("<") else {
            self = drop { $0 != UInt8(ascii: ">") }
            return take(">")
        }
        let length = prefix(while: \.isASCIILetter).count
        removeFirst(length)
        return length >= 3
    }

    fileprivate mutating func takeNumber() -> Int? {
        let digits = prefix(3).prefix(while: \.isASCIIDigit)
        removeFirst(digits.count)
        return Int(String(utf8: digits))
    }

    /// The seconds in "-5:30".
    fileprivate mutating func takeDuration() -> Int? {
        let isNegative = !take("+") && take("-")
        guard let hours = takeNumber() else { return nil }
        var seconds = hours * 3600
        for unit in [60, 1] where take(":") { seconds += (takeNumber() ?? 0) * unit }
        return isNegative ? -seconds : seconds
    }
}
