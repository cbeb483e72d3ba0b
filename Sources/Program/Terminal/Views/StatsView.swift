import DaybookModel
import DaybookSearch

/// The journal at a glance: totals, a calendar, and entries over the years.
package struct StatsView {
    private static let shades: [String] = ["░", "▒", "▓", "█"]

    private let overview: Overview
    private let isForEverything: Bool
    private let layout: Layout

    package init(_ overview: Overview, isForEverything: Bool, layout: Layout) {
        self.overview = overview
        self.isForEverything = isForEverything
        self.layout = layout
    }

    package var lines: [StyledText] {
        guard overview.entries > 0 else { return [isForEverything ? "The journal is empty." : "No entries match."] }
        guard let days = overview.days else { return totals }
        let blocks = [totals, isForEverything ? calendar(endingOn: days.upperBound) : [], years]
        return Array(blocks.filter { !$0.isEmpty }.joined(separator: [""]))
    }

    private var totals: [StyledText] {
        let span = overview.days.map { ", on \(overview.entriesByDay.count.counting("day")), \($0.described)" } ?? ""
        let share = isForEverything ? "" : " of \(overview.allEntries.grouped)"
        var rows = [
            ("Entries", overview.entries.grouped + share + span),
            ("Words", "\(overview.words.grouped), about \((overview.words / overview.entries).grouped) an entry"),
        ]
        if overview.undated > 0 { rows.append(("Undated", overview.undated.grouped)) }
        if overview.starred > 0 { rows.append(("Starred", overview.starred.grouped)) }
        if let streak = overview.longestStreak {
            rows.append(("Longest streak", "\(streak.dayCount.counting("day")), \(streak.described)"))
        }
        if isForEverything { rows.append(("Current streak", overview.currentStreak.counting("day"))) }
        return layout.table(rows.map { (StyledText($0, .faint), StyledText($1)) })
    }

    /// A column for each week and a row for each weekday.
    private func calendar(endingOn last: Day) -> [StyledText] {
        let weeks = min(53, (layout.width ?? 80) - 4, (last.number - Day.earliest.number) / 7 + 1)
        let mondays = (0..<weeks).map { last.adding(days: -last.weekday - 7 * (weeks - 1 - $0)) }
        let most = overview.entriesByDay.filter { $0.key >= mondays[0] }.values.max() ?? 1
        var months = StyledText()
        for (week, monday) in mondays.enumerated() where monday.parts.day <= 7 && week + 3 <= weeks {
            months =
                months.padded(to: 4 + week)
                + StyledText(String(Day.monthNames[monday.parts.month - 1].prefix(3)), .faint)
        }
        let rows = (0..<7).map { weekday in
            mondays.map { $0.adding(days: weekday) }.filter { $0 <= last }
                .reduce(StyledText(Day.weekdayNames[weekday].prefix(3) + " ", .faint)) {
                    $0 + Self.shade(overview.entriesByDay[$1] ?? 0, of: most)
                }
        }
        return [StyledText("\(weeks.counting("week")) to \(last.shortName)", .heading), months] + rows
    }

    /// A row for each year: its months shaded, and a bar for the whole.
    private var years: [StyledText] {
        let mostInYear = overview.years.map(\.entries).max() ?? 1
        let mostInMonth = overview.years.flatMap(\.months).max() ?? 1
        let countWidth = mostInYear.grouped.count
        let scale = BarScale(largest: mostInYear, room: min(layout.width ?? 80, 80) - 21 - countWidth)
        let rows = overview.years.map { year in
            let months = year.months.reduce(StyledText()) { $0 + Self.shade($1, of: mostInMonth) }
            return StyledText(year.year.padded(to: 4), .date) + "  " + months + "  " + scale.row(for: year.entries)
        }
        return [StyledText("      JFMAMJJASOND", .faint)] + rows
    }

    private static func shade(_ count: Int, of most: Int) -> StyledText {
        count == 0 ? StyledText("·", .faint) : StyledText(shades[(count * shades.count - 1) / most], .chart)
    }
}

extension ClosedRange<Day> {
    var described: String {
        lowerBound == upperBound ? lowerBound.shortName : "\(lowerBound.shortName) to \(upperBound.shortName)"
    }
}
