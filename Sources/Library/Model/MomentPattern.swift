import DaybookText

/// A Moment.js pattern such as "YYYY/[Week] ww/DD.MM.YY", by which Obsidian names daily notes.
package struct MomentPattern {
    enum Token: Equatable {
        case literal(Character)
        /// A run of one letter, such as "MM".
        case field(Character, width: Int)
    }

    private(set) var tokens: [Token] = []

    package init(_ pattern: String) {
        // No path is longer, and the rest would only cost time for every note.
        var rest = pattern.prefix(255)
        while let first = rest.first {
            if first == "[", let end = rest.firstIndex(of: "]") {
                tokens += rest[..<end].dropFirst().map(Token.literal)
                rest = rest[end...].dropFirst()
            } else if "YMDdEeWwGgQHhmsAao".contains(first) {
                let width = rest.prefix { $0 == first }.count
                tokens.append(.field(first, width: width))
                rest = rest.dropFirst(width)
            } else {
                tokens.append(.literal(first))
                rest = rest.dropFirst()
            }
        }
    }

    /// Of day and month in the file's name.
    package var order: DateOrder? {
        let letters = nameTokens.compactMap { if case .field(let letter, _) = $0 { letter } else { nil } }
        return DateOrder(pattern: String(letters), day: "D", month: "M")
    }

    /// The date in a path without its suffix, year first and perhaps without a century, and the words after it.
    package func match(_ path: [String]) -> (date: String, rest: String)? {
        let depth = tokens.count { $0 == .literal("/") } + 1
        // A note that was moved out of its folders still has its name.
        return Self.match(path.suffix(depth).joined(separator: "/"), to: tokens[...])
            ?? Self.match(path.last ?? "", to: nameTokens)
    }

    private var nameTokens: ArraySlice<Token> { tokens[((tokens.lastIndex(of: .literal("/")) ?? -1) + 1)...] }

    private static func match(_ text: String, to tokens: ArraySlice<Token>) -> (date: String, rest: String)? {
        var rest = text[...]
        var values: [Character: Int] = [:]
        for token in tokens {
            switch token {
            case .literal(let sign):
                guard rest.popFirst() == sign else { return nil }
            case .field(let letter, let width):
                guard let value = take(letter, width: width, from: &rest) else { return nil }
                // A folder may give the century that the name leaves out.
                if letter != "Y" || values[letter].map({ $0 % 100 }) != value { values[letter] = value }
            }
        }
        guard rest.first.map({ $0.isLetter || $0.isNumber }) != true,
            let year = values["Y"], let month = values["M"], let number = values["D"],
            let day = Day(year: year < 100 ? 2000 + year : year, month: month, day: number)
        else { return nil }
        var date = String(day.iso.dropFirst(year < 100 ? 2 : 0))
        if let hour = values["H"], let minute = values["m"] {
            date +=
                " " + [hour, minute, values["s"] ?? 0].map { $0.padded(to: 2) }.joined(separator: ":")
        }
        return (date, String(rest))
    }

    /// Nil if the text does not fit, or the field is one that is not read. Words other than months count as 0.
    private static func take(_ letter: Character, width: Int, from text: inout Substring) -> Int? {
        switch (letter, width) {
        case ("M", 3...), ("d", 2...), ("o", 1):
            let word = text.prefix(while: \.isLetter)
            text = text[word.endIndex...]
            return word.isEmpty ? nil : letter == "M" ? DateReader.month(named: word.lowercased()) : 0
        case ("D", 3...), ("h", _), ("A", _), ("a", _), (_, 5...):
            return nil
        default:
            let digits = text.prefix(max(width, 2)).prefix { $0.isASCII && $0.isNumber }
            text = text[digits.endIndex...]
            guard digits.count >= width, let value = Int(digits) else { return nil }
            // "20121103" fits DDMMYYYY, but is not from the year 1103.
            return letter == "Y" && width == 4 && !(1800..<2200).contains(value) ? nil : value
        }
    }
}

extension DateOrder {
    /// The order in a pattern such as "DD.MM.YYYY", given the letters that stand for day and month there.
    /// Nil unless the year comes last: people who write 2024-03-05 write 05.03.2024 as often as 03/05/2024.
    package init?(pattern: String, day: Character, month: Character) {
        guard let day = pattern.firstIndex(of: day), let month = pattern.firstIndex(of: month),
            let year = pattern.firstIndex(where: { $0 == "Y" || $0 == "y" }), year > max(day, month)
        else { return nil }
        self = day < month ? .dayFirst : .monthFirst
    }
}
