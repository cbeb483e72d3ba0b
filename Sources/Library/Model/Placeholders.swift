import DaybookText

/// Fills in a template's "{{date}}" and "{{time}}" as Obsidian does, also with a pattern, as in "{{date:dddd}}".
package struct Placeholders {
    private static let longest: Int = 100

    package var datePattern: String = "YYYY-MM-DD"
    package var timePattern: String = "HH:mm"
    /// What "{{title}}" stands for. It stays if there is none.
    package var title: String?
    private let day: Day
    private let second: Int

    /// A date that has no time takes the clock's.
    package init(for date: EntryDate, clock: Clock) {
        day = date.day
        second = date.secondOfDay ?? clock.date.secondOfDay ?? 0
    }

    /// Whatever else stands in double braces is left as it is.
    package func filling(_ template: String) -> String {
        template.withBytes { text in
            var filled: [UInt8] = []
            var next = 0
            while let opening = text.firstIndex(of: Array("{{".utf8), from: next) {
                let inside = text[(opening + 2)...].prefix(Self.longest).prefix { !"{}\n".utf8.contains($0) }
                let isClosed = text[inside.endIndex...].starts(with: "}}".utf8)
                let value = isClosed ? self.value(of: String(utf8: inside)) : nil
                filled += text[next..<opening]
                filled += (value ?? "{").utf8
                next = value == nil ? opening + 1 : inside.endIndex + 2
            }
            return String(utf8: filled + text[next...])
        }
    }

    private func value(of placeholder: String) -> String? {
        let parts = placeholder.split(separator: ":", maxSplits: 1).map { String($0).trimmed }
        let name = parts.first?.lowercased() ?? ""
        guard let shift = ["date": 0, "time": 0, "yesterday": -1, "tomorrow": 1][name] else {
            return name == "title" ? title : nil
        }
        let pattern = parts.dropFirst().first ?? (name == "time" ? timePattern : datePattern)
        return MomentPattern(pattern).text(for: day.adding(days: shift), second: second)
    }
}
