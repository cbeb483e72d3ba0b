import DaybookText

/// A Markdown heading such as "## Title".
struct Heading {
    let level: Int
    let text: String

    init?(_ line: String) {
        level = line.utf8.prefix { $0 == UInt8(ascii: "#") }.count
        guard (1...6).contains(level), line.utf8.dropFirst(level).first == 0x20 else { return nil }
        text = line.dropping(bytes: level).trimmed
    }
}

/// Finds the lines that start a new entry in a file of several.
struct DateHeadings {
    enum Style {
        /// "## 2024-03-05 Title", at any level.
        case markdown
        /// A line with a date and nothing else.
        case plain
    }

    let style: Style
    private var fence: CodeFence = CodeFence()

    init(style: Style) {
        self.style = style
    }

    /// The style that `text` uses, whether it has more than one such heading, and whether prose precedes the first.
    static func survey(_ text: ArraySlice<UInt8>) throws -> (style: Style, hasSeveral: Bool, followsProse: Bool)? {
        for style in [Style.markdown, .plain] {
            let lines = TextStream(bytes: text)
            var finder = DateHeadings(style: style)
            var (found, linesBefore, followsProse) = (0, 0, false)
            while found < 2, let line = try lines.nextLine() {
                if finder.date(in: line) != nil {
                    found += 1
                } else if found == 0 && !line.isBlank {
                    linesBefore += 1
                    followsProse = followsProse || Heading(line) == nil
                }
                try lines.skipLineEnds()
                // Far down a note, a date on its own line is only part of the text.
                if style == .plain && linesBefore > 5 { break }
            }
            if found > 0 { return (style, found > 1, followsProse) }
        }
        return nil
    }

    /// To be called with every line, in order.
    mutating func date(in line: String) -> LeadingDate? {
        guard !fence.toggles(at: line), !fence.isOpen else { return nil }
        switch style {
        case .markdown:
            return Heading(line).flatMap { Self.date(atStartOf: $0.text) }
        case .plain:
            guard line.utf8.count < 64, !["-", "* ", "+", " ", "\t"].contains(where: line.opens) else { return nil }
            return Self.date(atStartOf: line).flatMap { $0.title.isEmpty ? $0 : nil }
        }
    }

    /// Whether the line is a heading that only groups entries, such as "# 2024" or "## March".
    func isCalendarHeading(_ line: String) -> Bool {
        guard !fence.isOpen, let text = Heading(line)?.text else { return false }
        let isMonth = text.hasYear ? (text + " 1").isDate : ("2000 1 " + text).isDate && !text.isNumber
        return isMonth || (text.utf8.count == 4 && text.isNumber)
    }

    /// The date may be a link, or bold.
    static func date(atStartOf text: String) -> LeadingDate? {
        for (opener, closer) in [("[[", "]]"), ("**", "**"), ("[", "]")] where text.opens(with: opener) {
            return text.dropping(bytes: opener.utf8.count).cut(at: closer).flatMap {
                LeadingDate(in: $0.before + $0.after)
            }
        }
        return LeadingDate(in: text)
    }
}
