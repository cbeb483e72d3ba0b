import DaybookModel
import DaybookText

// Dates that leave out what their folder, file or an earlier heading has said.
extension LeadingDate {
    private static let longestPartial: Int = 32
    /// How far from the year of its period a date's own year is still believed.
    private static let believedYears: ClosedRange<Int> = -100...50
    private static let twoLetterWeekdays: Set<String> = ["mo", "tu", "we", "th", "fr", "sa", "su"]

    /// "May 3", "3. Mai", "5月3日", "05-03" or, within a month, "Monday 3rd". `text` comes out with the year.
    init?(partial line: String, in period: Period) {
        guard let year = period.year, line.utf8.prefix(48).contains(where: \.isASCIIDigit),
            let found = Self.withMonthName(line, year: year, month: period.month) ?? Self.withTwoNumbers(
                line, year: year, month: period.month)
                ?? Self.withDayAlone(line, in: period)
        else { return nil }
        // A time may follow.
        let timed = LeadingDate(in: found.text + " " + found.rest)
        self = timed.flatMap { $0.text.utf8.count > found.text.utf8.count ? $0 : nil } ?? found
    }

    /// "3/5/21", "05.03.21" or "5-Mar-21", and in the year 2021 also "21-03-05". "1.2.10" is a version.
    init?(withShortYear line: String, in period: Period) {
        var rest = Self.withoutWeekday(line)
        let start = rest
        guard let first = rest.takeSmallNumber(), let sign = rest.popFirst(), "/.-_ ".contains(sign) else { return nil }
        let monthName = rest.prefix(12).prefix(while: \.isLetter)
        rest.removeFirst(monthName.count)
        let second = monthName.isEmpty ? rest.takeSmallNumber() : nil
        guard second != nil || DateReader.englishMonth(named: String(monthName)) != nil, rest.popFirst() == sign,
            let last = rest.takeSmallNumber(), last.digits == 2, rest.first?.isLetter != true,
            !(rest.first != " " && rest.dropFirst().first?.isNumber == true)
        else { return nil }
        let written = String(start[..<rest.startIndex])
        let shortYear = period.year.map { $0 % 100 }
        let text: String
        if let year = period.year, let second, first.value == shortYear, last.value != shortYear {
            text = "\(year)-\(second.value)-\(last.value)"
        } else if last.value == shortYear || sign == "/" || (sign == "." && first.digits == 2 && second?.digits == 2)
            || (second == nil && sign != " ")
        {
            text = written
        } else {
            return nil
        }
        guard text.isDate, sign != " " || second == nil else { return nil }
        self.init(text: text, rest: String(rest))
    }

    /// In a file's name digits alone will do: "0315" in a year's folder, or "15 Title" in a month's.
    init?(partialName name: String, in period: Period) {
        let digits = name.prefix { $0.isASCII && $0.isNumber }
        let rest = String(name.dropFirst(digits.count))
        if let year = period.year, digits.count == 4, rest.first?.isLetter != true, let number = Int(digits),
            let day = Day(year: year, month: number / 100, day: number % 100)
        {
            self.init(text: day.iso, rest: rest)
        } else if let year = period.year, digits.count == 6, Int(digits.prefix(2)) == year % 100,
            let date = DateReader.date(from: String(year) + digits.suffix(4))
        {
            self.init(text: date.day.iso, rest: rest)
        } else if period.year != nil, let found = LeadingDate(withShortYear: name, in: period) {
            self = found
        } else {
            self.init(partial: name, in: period)
        }
    }

    /// Nil unless the year is rather a time or a count, as in "7 March 1830" or "7 March 1500 words" in 2018.
    func withoutFalseYear(in period: Period) -> LeadingDate? {
        guard let year = period.year, text.dropLast(4).last == " ", text.dropLast(5).last != ",",
            let number = Int(text.suffix(4)), !Self.believedYears.contains(number - year)
        else { return nil }
        let isClock = number / 100 < 24 && number % 100 < 60
        let isCount = rest.first == " " && rest.dropFirst().first?.isLowercase == true
        return isClock || isCount ? LeadingDate(partial: text + rest, in: period) : nil
    }

    private static func withMonthName(_ line: String, year: Int, month: Int?) -> LeadingDate? {
        let rest = withoutWeekday(line, allowsShort: true)
        if rest.utf8.count < line.utf8.count, rest.first?.isNumber == true,
            let found = shortestNamedDate(String(rest), year: year, month: month, followsWeekday: true),
            Period.month(named: line.prefix(while: \.isLetter).lowercased()) == nil || isTuesday(found, in: rest)
        {
            return found
        }
        return shortestNamedDate(line, year: year, month: month, followsWeekday: false)
    }

    /// Whether the "mar" before `text` is a weekday, as in "mar. 3 avril", and not as in "Mar 3 April came to tea".
    private static func isTuesday(_ date: LeadingDate, in text: Substring) -> Bool {
        let name = text.drop { !$0.isLetter }.prefix(while: \.isLetter)
        let isLowercase = name.first?.isLowercase == true
        let fitsCalendar = DateReader.date(from: date.text)?.day.weekday == 1
        let isEnglish = DateReader.englishMonth(named: String(name)) != nil
        return isEnglish ? isLowercase && fitsCalendar : isLowercase || fitsCalendar
    }

    private static func shortestNamedDate(_ line: String, year: Int, month: Int?, followsWeekday: Bool)
        -> LeadingDate?
    {
        let start = Array(line.prefix(longestPartial))
        // The shortest date, since the reader of dates would pass over a title's "the" or "Sun".
        for end in start.indices.dropFirst().map({ $0 + 1 }) {
            let isInWord = end < start.count && (start[end].isLetter || start[end].isNumber || start[end] == ":")
            let isClockAhead = end + 1 < start.count && start[end] == ":" && start[end + 1].isNumber
            let endsDay = "日일".contains(start[end - 1])
            guard endsDay || ((!isInWord || (start[end] == ":" && !isClockAhead)) && start[end - 1] != " ") else {
                continue
            }
            let candidate = String(start[..<end])
            let words = Period.words(in: candidate)
            guard words.count > 1, words.contains(where: \.isNumber),
                let date = DateReader.date(from: "\(year)/" + candidate)
            else { continue }
            let rest = String(line.dropFirst(end))
            // A short name in another language may be a word, such as "set", so it needs another sign of a date.
            let trustsShortName = followsWeekday || date.day.parts.month == month || rest.trimmed == "."
            let hasName = words.contains { !$0.isNumber && Period.month(named: $0) != nil }
            guard endsDay || hasName || (trustsShortName && date.foreignMonth != nil) else { continue }
            return LeadingDate(text: date.day.iso, rest: rest)
        }
        return nil
    }

    private static func withTwoNumbers(_ line: String, year: Int, month: Int?) -> LeadingDate? {
        var rest = withoutWeekday(line, allowsShort: true)
        guard let first = rest.takeSmallNumber(), let sign = rest.popFirst(), "/.-_".contains(sign),
            let second = rest.takeSmallNumber(), rest.first?.isLetter != true,
            !(rest.first == sign && rest.dropFirst().first?.isNumber == true)
        else { return nil }
        let words = LeadingDate(text: "", rest: String(rest))
        // "1.2 Method" and "3-4 eggs" are no dates.
        let isPadded = first.digits == 2 && second.digits == 2
        guard isPadded || (sign == "." ? rest.first == "." : words.title.isEmpty || rest.first == ":") else {
            return nil
        }
        let text: String
        if first.value == month || (second.value != month && first.value <= 12 && "-_".contains(sign)) {
            text = "\(year)-\(first.value.padded(to: 2))-\(second.value.padded(to: 2))"
        } else if second.value == month || (sign == "." && second.value <= 12) {
            text = "\(year)-\(second.value.padded(to: 2))-\(first.value.padded(to: 2))"
        } else {
            text = "\(first.value)/\(second.value)/\(year)"
        }
        return text.isDate ? LeadingDate(text: text, rest: words.rest) : nil
    }

    private static func withDayAlone(_ line: String, in period: Period) -> LeadingDate? {
        var rest = withoutWeekday(line)
        let hasWeekday = rest.utf8.count < line.utf8.count
        guard let year = period.year, let month = period.month, let number = rest.takeSmallNumber(),
            let day = Day(year: year, month: month, day: number.value)
        else { return nil }
        let ordinal = ["st", "nd", "rd", "th", "er", "日", "일"].first(where: rest.opens)
        rest = rest.dropFirst(ordinal?.count ?? 0)
        let found = LeadingDate(text: day.iso, rest: String(rest))
        let goesOn = rest.first?.isLetter == true || (rest.first != " " && rest.dropFirst().first?.isNumber == true)
        let isEastAsian = ordinal?.first?.isASCII == false
        // "1. Method" and "3 things" are no dates.
        let isPlainlyDay =
            hasWeekday || ordinal != nil || found.title.isEmpty || (number.digits == 2 && number.value < 10)
            || [" - ", " – ", " — ", ": "].contains(where: rest.opens)
        return isPlainlyDay && (isEastAsian || !goesOn) ? found : nil
    }

    /// Short forms such as "Do" and "Pt" are also words, so they count only before both a day and a month.
    private static func withoutWeekday(_ line: String, allowsShort: Bool = false) -> Substring {
        let word = line.prefix(20).prefix(while: \.isLetter).lowercased()
        guard !word.isEmpty else { return line[...] }
        let isWeekday =
            DateReader.weekday(named: word) != nil || CalendarWords.isWeekday(word)
            || (allowsShort && (twoLetterWeekdays.contains(word) || CalendarWords.isShortWeekday(word)))
        guard isWeekday else { return line[...] }
        let rest = line.drop(while: \.isLetter).drop { " ,.".contains($0) }
        return rest.opens(with: "the ") ? rest.dropFirst(4) : rest
    }
}

extension Substring {
    /// One or two digits.
    fileprivate mutating func takeSmallNumber() -> (value: Int, digits: Int)? {
        let digits = prefix(3).prefix { $0.isASCII && $0.isNumber }
        guard digits.count < 3, let value = Int(digits) else { return nil }
        removeFirst(digits.count)
        return (value, digits.count)
    }
}
