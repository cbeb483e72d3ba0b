import DaybookModel
import DaybookText

/// The line that opens an entry in jrnl's text.
struct JrnlHeader {
    enum Layout {
        /// "[2024-03-05 18:05] Title".
        case bracketed
        /// "2024-03-05 18:05 Title", from jrnl 1.
        case bare
    }

    /// As written, but for the signs in its time.
    let date: String
    /// The date as the pattern in jrnl's settings reads it, year first.
    private(set) var exactDate: String?
    let title: String
    let isStarred: Bool

    /// `day` is that of a file in a folder journal, whose headers may hold only a time.
    init?(_ line: String, layout: Layout, day: Day? = nil, format: TimeFormat? = nil) {
        let rest: String
        switch layout {
        case .bracketed:
            guard let (inside, after) = Self.brackets(in: line) else { return nil }
            exactDate = format?.date(from: inside)
            if inside.isDate {
                guard inside.hasYear || inside.has(":") || exactDate != nil else { return nil }
                date = inside
            } else if let timed = Self.withColonsInTime(inside) {
                date = timed
            } else if exactDate != nil {
                date = inside
            } else {
                guard let day, inside.has(":"), (day.iso + " " + inside).isDate else { return nil }
                date = day.iso + " " + inside
            }
            rest = after.trimmed
        case .bare:
            guard line.utf8.first ?? 0 > 0x2F, let leading = LeadingDate(in: line), leading.text.has(":"),
                leading.rest.isEmpty || leading.rest.opens(with: " ")
            else { return nil }
            date = leading.text
            rest = leading.rest.trimmed
        }
        // jrnl takes the end of "*emphasis*" for a star too, but writes its own after a space.
        isStarred = rest.closes(with: " *") || (rest.closes(with: "*") && rest.utf8.count { $0 == 0x2A } == 1)
        title = isStarred ? String(utf8: rest.utf8.dropLast()).trimmed : rest
    }

    /// The layout that the first line shows, since either may have the other's headers in its text.
    static func layout(ofFirstLine line: String, format: TimeFormat? = nil) -> Layout? {
        if Self(line, layout: .bracketed, format: format) != nil { return .bracketed }
        return Self(line, layout: .bare)?.title.isEmpty == false ? .bare : nil
    }

    /// Whether the line has a header's shape, even if its date cannot be read.
    static func resembles(_ line: String) -> Bool {
        guard let (hours, minutes) = brackets(in: line)?.inside.cut(at: ":") else { return false }
        return hours.utf8.last?.isASCIIDigit == true && minutes.prefix(2).isNumber
    }

    /// For a date whose time is written "18.05", "18.05.30", "18h05" or "1805".
    private static func withColonsInTime(_ text: String) -> String? {
        guard text.utf8.count <= 60 else { return nil }
        if text.isNumber {
            return text.utf8.count > 8 && text.opens(with: "20") ? NumericDate.withClockMarked(text).ifDate : nil
        }
        let words = text.parts(between: " ")
        for index in words.indices.reversed() {
            let word = words[index]
            let isCompact = index > 0 && index == words.count - 1 && word.isNumber && word.utf8.count == 4
            let numbers =
                isCompact
                ? [String(word.prefix(2)), String(word.suffix(2))] : word.swapping("h", for: ".").parts(between: ".")
            guard numbers.count > 1, numbers.allSatisfy({ $0.isNumber && $0.count <= 2 }) else { continue }
            var changed = words
            changed[index] = numbers.joined(separator: ":")
            if let date = changed.joined(separator: " ").ifDate, date.hasYear || !isCompact { return date }
        }
        return nil
    }

    private static func brackets(in line: String) -> (inside: String, after: String)? {
        guard line.opens(with: "["), let (inside, after) = line.dropping(bytes: 1).cut(at: "]"),
            after.isEmpty || after.opens(with: " ")
        else { return nil }
        return (inside, after)
    }
}

extension String {
    fileprivate var ifDate: String? { isDate ? self : nil }
}
