import DaybookModel
import DaybookText

/// The year, and perhaps the month, that a file's path or a heading names. They complete the dates below it.
struct Period: Equatable {
    private static let years: Range<Int> = 1600..<2200
    /// Such as "Diary 2021/05/Week 2".
    private static let mostFolders: Int = 3

    var year: Int?
    var month: Int?
    /// The month in which a week or a quarter starts.
    var firstMonth: Int?

    /// What the folders above a file say.
    static func above(_ file: InputFile) -> Period {
        file.location.parts(between: "/").dropLast().suffix(mostFolders).reduce(Period()) {
            $0.narrowed(byName: $1) ?? $0
        }
    }

    /// From the name of a file or a folder, which may have other words: "2021", "05", "05-May", "diary 2021-05".
    func narrowed(byName name: String, allowsLabel: Bool = true) -> Period? {
        let words = Self.words(in: name)
        if year != nil, month == nil, words.count == 1, let number = Self.monthNumber(words[0]) {
            return Period(year: year, month: number)
        }
        return narrowed(by: words, allowsLabel: allowsLabel)
    }

    /// For the dates inside a file, which may also be named after a week or a quarter.
    func narrowed(toFile name: String) -> Period {
        if let named = narrowed(byName: name) { return named }
        return firstDay(ofName: name).map { Period(year: $0.year, firstMonth: $0.parts.month) } ?? self
    }

    /// From a heading such as "2021", "May" or "2021年5月".
    func narrowed(byHeading text: String, allowsLabel: Bool = false) -> Period? {
        narrowed(by: Self.words(in: text), allowsLabel: allowsLabel)
    }

    /// The day on which the period starts that a note is named after: "2024-03", "2024-W10" or "2024-Q1".
    func firstDay(ofName name: String) -> Day? {
        let words = Self.words(in: name)
        if words.count == 3, let year = Self.yearNumber(words[0]), let number = Int(words[2]) {
            if words[1] == "q" && (1...4).contains(number) { return Day(year: year, month: number * 3 - 2, day: 1) }
            // The first week is the one that has 4 January.
            if words[1] == "w", (1...53).contains(number), let fourth = Day(year: year, month: 1, day: 4) {
                return fourth.adding(days: 7 * (number - 1) - fourth.weekday)
            }
        }
        guard let named = narrowed(byName: name, allowsLabel: false), let year = named.year, let month = named.month
        else { return nil }
        return Day(year: year, month: month, day: 1)
    }

    /// In English, or written out in another language. Short forms there are too often words, such as "set".
    static func month(named word: String) -> Int? {
        DateReader.englishMonth(named: word) ?? CalendarWords.months(named: word).first { !$0.isShort }?.number
    }

    /// The runs of digits and the runs of letters, in lower case.
    static func words(in text: some StringProtocol) -> [String] {
        var words: [String] = []
        var previous: Character = " "
        for character in text.prefix(100).lowercased() {
            if character.isLetter || character.isNumber {
                let continues = character.isLetter ? previous.isLetter : previous.isNumber && !previous.isLetter
                if continues { words[words.count - 1].append(character) } else { words.append(String(character)) }
            }
            previous = character
        }
        return words
    }

    private func narrowed(by words: [String], allowsLabel: Bool) -> Period? {
        guard words.count <= 8, year != nil || words.contains(where: { $0.isNumber && $0.utf8.count >= 4 }) else {
            return nil
        }
        var found = Period()
        var hasLabel = false
        for (index, word) in words.enumerated() {
            let before = words[..<index].last { $0 != "年" && $0 != "년" } ?? ""
            let after = index + 1 < words.count ? words[index + 1] : ""
            if found.year == nil, let year = Self.yearNumber(word) {
                found.year = year
            } else if found == Period(), word.utf8.count == 6, let year = Self.yearNumber(String(word.prefix(4))),
                self.year == nil || self.year == year, let month = Self.monthNumber(String(word.suffix(2)))
            {
                found = Period(year: year, month: month)
            } else if word.isNumber {
                // "05 May" is a month, but "5 May" a day.
                let isMonth =
                    after.opens(with: "月") || after.opens(with: "월") || Self.yearNumber(before) != nil
                    || Self.yearNumber(after) != nil || (word.utf8.count == 2 && Self.month(named: after) == Int(word))
                guard isMonth, found.month == nil, let month = Self.monthNumber(word) else { return nil }
                found.month = month
            } else if let month = Self.month(named: word) {
                guard found.month == nil || found.month == month else { return nil }
                found.month = month
            } else if !["年", "月", "년", "월"].contains(word) {
                hasLabel = true
            }
        }
        guard found != Period(), !hasLabel || (allowsLabel && found.year != nil), let year = found.year ?? year else {
            return nil
        }
        return Period(year: year, month: found.month)
    }

    private static func yearNumber(_ word: String) -> Int? {
        word.utf8.count == 4 ? Int(word).flatMap { years.contains($0) ? $0 : nil } : nil
    }

    private static func monthNumber(_ word: String) -> Int? {
        word.utf8.count <= 2 ? Int(word).flatMap { (1...12).contains($0) ? $0 : nil } : nil
    }
}
