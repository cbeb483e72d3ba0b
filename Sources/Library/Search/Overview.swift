import DaybookIndex
import DaybookModel
import DaybookStore
import DaybookText

/// The journal, or the matches of a search, counted over time.
package struct Overview: Equatable, Sendable {
    package struct Year: Equatable, Sendable {
        package let year: Int
        /// For each of the twelve months.
        package var months: [Int]
        /// Matching or not.
        package var allEntries: Int

        package var entries: Int { months.reduce(0, +) }
    }

    package var entries: Int = 0
    package var words: Int = 0
    package var starred: Int = 0
    /// They count among the entries, and for no day.
    package var undated: Int = 0
    /// Matching or not.
    package var allEntries: Int = 0
    package var entriesByDay: [Day: Int] = [:]
    /// Every year in which the journal has an entry.
    package var years: [Year] = []
    /// The longest run of days that each have an entry.
    package var longestStreak: ClosedRange<Day>?
    /// The days in the run that reaches today or yesterday.
    package var currentStreak: Int = 0

    package var days: ClosedRange<Day>? {
        entriesByDay.keys.min().flatMap { first in entriesByDay.keys.max().map { first...$0 } }
    }
}

extension JournalSearch {
    /// Never widens.
    package func overview(_ request: SearchRequest) throws -> Overview {
        if let part = try searchOfOtherPart(for: request) { return try part.overview(request) }
        return try within(request.scopeQuery) { context in
            let index = context.index
            let all = try context.evaluator.ids(.all([]))
            let ids = request.isForEverything ? all : try context.literalMatches(request)
            var overview = Overview(entries: ids.count, words: try index.lengths.map(ids) { Int($1) - 1 }.reduce(0, +))
            for stamp in try index.stamps.map(ids, { DateAndStar(bits: $1) }) {
                if let day = stamp.day { overview.entriesByDay[day, default: 0] += 1 } else { overview.undated += 1 }
                if stamp.isStarred { overview.starred += 1 }
            }
            overview.allEntries = all.count
            let totals = Dictionary(
                try index.stamps.map(all) { DateAndStar(bits: $1).day?.year }.compactMap { $0.map { ($0, 1) } },
                uniquingKeysWith: +)
            var years = Dictionary(
                uniqueKeysWithValues: totals.map {
                    ($0, Overview.Year(year: $0, months: Array(repeating: 0, count: 12), allEntries: $1))
                })
            for (day, count) in overview.entriesByDay where day >= .earliest {
                years[day.year]?.months[day.parts.month - 1] += count
            }
            overview.years = years.values.sorted { $0.year < $1.year }
            overview.findStreaks(today: journal.clock.today)
            return overview
        }
    }

}

extension Overview {
    fileprivate mutating func findStreaks(today: Day) {
        var start: Day?
        for day in entriesByDay.keys.sorted() {
            let first = entriesByDay[day.adding(days: -1)] == nil ? day : start ?? day
            start = first
            let length = (first...day).dayCount
            if length > longestStreak?.dayCount ?? 0 { longestStreak = first...day }
            if day == today || day == today.adding(days: -1) { currentStreak = length }
        }
    }
}
