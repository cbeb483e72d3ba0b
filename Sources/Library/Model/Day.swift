/// A day of the Gregorian calendar, which is used for every year from 1 to 9999.
package struct Day: Hashable, Comparable, Sendable {
    /// Days since 1 January 1970.
    package let number: Int

    package static let earliest: Day = Day(number: -719_162)
    package static let latest: Day = Day(number: 2_932_896)
    package static let monthNames: [String] = [
        "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
        "November", "December",
    ]
    package static let weekdayNames: [String] = [
        "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday",
    ]

    package init(number: Int) {
        self.number = number
    }

    /// Nil if the calendar has no such day.
    package init?(year: Int, month: Int, day: Int) {
        guard (1...9999).contains(year), (1...12).contains(month), day >= 1,
            day <= Self.length(ofMonth: month, in: year)
        else { return nil }
        // Counting years from March puts the leap day last.
        let years = month > 2 ? year : year - 1
        let daysBeforeMonth = (153 * ((month + 9) % 12) + 2) / 5
        number = years * 365 + years / 4 - years / 100 + years / 400 + daysBeforeMonth + day - 719_469
    }

    /// The day on which a clock showing `seconds` since 1970 stands.
    package init(containing seconds: Int) {
        number = (seconds >= 0 ? seconds : seconds - 86_399) / 86_400
    }

    package var parts: (year: Int, month: Int, day: Int) {
        let (era, dayOfEra) = (number + 719_468).quotientAndRemainder(dividingBy: 146_097)
        let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / 146_096) / 365
        let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
        let fromMarch = (5 * dayOfYear + 2) / 153
        let month = (fromMarch + 2) % 12 + 1
        return (era * 400 + yearOfEra + (month <= 2 ? 1 : 0), month, dayOfYear - (153 * fromMarch + 2) / 5 + 1)
    }

    package var year: Int { parts.year }
    /// Monday is 0.
    package var weekday: Int { ((number + 3) % 7 + 7) % 7 }

    /// "2024-03-05".
    package var iso: String {
        let (year, month, day) = parts
        return String(filling: "####-##-##", with: [year, month, day])
    }

    /// "5 Mar 2024".
    package var shortName: String {
        let (year, month, day) = parts
        return "\(day) \(Self.monthNames[month - 1].prefix(3)) \(year)"
    }

    /// "Tuesday, 5 March 2024".
    package var longName: String {
        let (year, month, day) = parts
        return "\(Self.weekdayNames[weekday]), \(day) \(Self.monthNames[month - 1]) \(year)"
    }

    package func adding(days: Int) -> Day { Day(number: number + days) }

    /// The 31st becomes the last day of a shorter month.
    package func adding(months: Int) -> Day? {
        let (year, month, day) = parts
        let (newYear, index) = (year * 12 + month - 1 + months).quotientAndRemainder(dividingBy: 12)
        return Day(year: newYear, month: index + 1, day: min(day, Self.length(ofMonth: index + 1, in: newYear)))
    }

    package static func length(ofMonth month: Int, in year: Int) -> Int {
        guard month == 2 else { return [4, 6, 9, 11].contains(month) ? 30 : 31 }
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28
    }

    package static func < (left: Day, right: Day) -> Bool { left.number < right.number }
}

extension ClosedRange<Day> {
    package var dayCount: Int { upperBound.number - lowerBound.number + 1 }
}
