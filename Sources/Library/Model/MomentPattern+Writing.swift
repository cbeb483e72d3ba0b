import DaybookText

extension MomentPattern {
    /// The day, at that second of it, as Moment.js writes it in English.
    package func text(for day: Day, second: Int = 0) -> String {
        tokens.reduce(into: "") { text, token in
            switch token {
            case .literal(let sign): text.append(sign)
            case .field("o", _): text += Self.ordinalEnding(after: text)
            case .field(let letter, let width):
                text += Self.text(ofField: letter, width: width, day: day, second: second)
            }
        }
    }

    private static func text(ofField letter: Character, width: Int, day: Day, second: Int) -> String {
        func name(_ full: String) -> String { width >= 4 ? full : String(full.prefix(width)) }
        func year(_ number: Int) -> String { width == 2 ? (number % 100).padded(to: 2) : number.padded(to: 4) }
        // An ISO week belongs to the year of its Thursday. An American one runs from Sunday to a Saturday that decides.
        let fromSunday = (day.weekday + 1) % 7
        let ofWeek = day.adding(days: letter.isUppercase ? 3 - day.weekday : 6 - fromSunday)
        let hour = second / 3600
        let number: Int
        switch letter {
        case "Y": return year(day.year)
        case "G", "g": return year(ofWeek.year)
        case "M" where width > 2: return name(Day.monthNames[day.parts.month - 1])
        case "d" where width > 1: return name(Day.weekdayNames[day.weekday])
        case "D" where width > 2: return (daysIntoYear(day) + 1).padded(to: width == 3 ? 1 : 3)
        case "A": return hour < 12 ? "AM" : "PM"
        case "a": return hour < 12 ? "am" : "pm"
        case "M": number = day.parts.month
        case "D": number = day.parts.day
        case "d", "e": number = fromSunday
        case "E": number = day.weekday + 1
        case "W", "w": number = daysIntoYear(ofWeek) / 7 + 1
        case "Q": number = (day.parts.month + 2) / 3
        case "H": number = hour
        case "h": number = (hour + 11) % 12 + 1
        case "m": number = second / 60 % 60
        case "s": number = second % 60
        default: return String(letter)
        }
        return number.padded(to: width)
    }

    private static func daysIntoYear(_ day: Day) -> Int {
        day.number - (Day(year: day.year, month: 1, day: 1) ?? day).number
    }

    /// An "o" after a number makes it "1st" or "12th". After anything else it is a letter.
    private static func ordinalEnding(after text: String) -> String {
        guard let number = Int(String(text.suffix(2).reversed().prefix(while: \.isNumber).reversed())) else {
            return "o"
        }
        return number / 10 == 1 ? "th" : [1: "st", 2: "nd", 3: "rd"][number % 10] ?? "th"
    }
}
