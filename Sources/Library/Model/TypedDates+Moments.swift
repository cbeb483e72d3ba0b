import DaybookText

// A journal tells of the past, so a date that leaves out its year or its day means the latest such time.
extension TypedDates {
    /// The hour that stands for each part of a day.
    private static let hours: [String: Int] = [
        "midnight": 0, "morning": 9, "noon": 12, "midday": 12, "afternoon": 15, "evening": 19, "night": 22,
    ]
    /// A time before this hour still belongs to the night of the day before.
    private static let dawn: Int = 6
    /// The longest wait for a 29 February.
    private static let mostYearsBack: Int = 8

    /// "9am", "yesterday 21:30", "last night", "friday evening" or "Dec 20".
    func latestMoment(_ typed: [String]) -> EntryDate? {
        let words = Self.spelledOut(typed)
        for count in (1..<max(words.count, 1)).reversed() {
            guard let day = relativeDay(Array(words[..<count])), let date = time(Array(words[count...]), on: day)
            else { continue }
            let isBareWeekday = count == 1 && DateReader.weekday(named: words[0]) != nil
            if isBareWeekday && isAhead(date) { return time(Array(words[count...]), on: day.adding(days: -7)) }
            // At seven, "this morning" is not nine o'clock.
            let isVague = words.last.map { Self.hours[$0] != nil } == true
            return isVague && day == clock.today && isAhead(date) ? clock.date : date
        }
        if let today = time(words, on: clock.today) {
            return isAhead(today) ? time(words, on: clock.today.adding(days: -1)) : today
        }
        return latestWithoutYear(words)
    }

    private func latestWithoutYear(_ words: [String]) -> EntryDate? {
        let text = words.joined(separator: " ")
        // Numbers alone could be either way round.
        let names = text.split { !$0.isLetter }.map(String.init)
        guard names.contains(where: { DateReader.month(named: $0) != nil || $0 == "月" || $0 == "월" }) else {
            return nil
        }
        return (0...Self.mostYearsBack).lazy
            .compactMap { DateReader.date(from: "\(clock.today.year - $0) \(text)")?.date(in: clock.zone) }
            .first { !isAhead($0) }
    }

    /// Reads a time on the clock, a part of the day, or both.
    private func time(_ words: [String], on day: Day) -> EntryDate? {
        let words = words.filter { $0 != "at" }
        if words.count == 1, let hour = Self.hours[words[0]] {
            return EntryDate(day: day, secondOfDay: hour * 3600, in: clock.zone)
        }
        let hourOfPart = words.first.flatMap { Self.hours[$0] }
        let clockWords = words.dropFirst(hourOfPart == nil ? 0 : 1)
        guard let written = DateReader.date(from: ([day.iso] + clockWords).joined(separator: " ")),
            var second = written.secondOfDay
        else { return nil }
        let halfDay = 12 * 3600
        let namesHalf = clockWords.contains { $0.hasSuffix("m") || $0.hasSuffix("m.") }
        let isNight = words.first == "night"
        // "Night 12:30" is just after midnight.
        if isNight && !namesHalf && second / 3600 == 12 { second -= halfDay }
        let isAfterMidnight = isNight && second < Self.dawn * 3600
        let isLate = hourOfPart ?? 0 > 12 && !isAfterMidnight
        if isLate && !namesHalf && (3600..<halfDay).contains(second) { second += halfDay }
        return WrittenDate(day: day.adding(days: isAfterMidnight ? 1 : 0), secondOfDay: second, offset: written.offset)
            .date(in: clock.zone)
    }

    private func isAhead(_ date: EntryDate) -> Bool {
        date.offset == nil ? date.day > clock.today : date.instant > clock.now()
    }

    /// Turns "last night", "tonight" and "this morning" into a day and a part of it.
    private static func spelledOut(_ words: [String]) -> [String] {
        if words.first == "tonight" { return ["today", "night"] + words.dropFirst() }
        guard words.count >= 2, hours[words[1]] != nil, let day = ["last": "yesterday", "this": "today"][words[0]]
        else { return words }
        return [day] + words.dropFirst()
    }
}
