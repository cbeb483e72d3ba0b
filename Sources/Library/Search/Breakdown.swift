import DaybookModel
import DaybookStore

/// Some numbers, summed up.
package struct NumberSummary: Equatable, Sendable {
    package private(set) var count: Int = 0
    package private(set) var sum: Double = 0
    package private(set) var least: Double = .infinity
    package private(set) var most: Double = -.infinity

    package var mean: Double { sum / Double(count) }

    fileprivate mutating func add(_ number: Double) {
        count += 1
        sum += number
        least = min(least, number)
        most = max(most, number)
    }
}

/// The matches counted by a key. If most of a field's values are numbers, those are put in order and summed up.
package struct Breakdown: Equatable, Sendable {
    package struct Month: Equatable, Sendable {
        package let firstDay: Day
        package let numbers: NumberSummary
    }

    package fileprivate(set) var counts: [ValueCount]
    package fileprivate(set) var numbers: NumberSummary?
    /// Those that have a number, in order. An undated entry is in none.
    package fileprivate(set) var months: [Month] = []
}

extension JournalSearch {
    /// Never widens.
    package func breakdown(_ request: SearchRequest, by key: CountKey) throws -> Breakdown {
        if let part = try searchOfOtherPart(for: request) { return try part.breakdown(request, by: key) }
        var breakdown = Breakdown(counts: try counts(request, by: key))
        guard case .field(let name) = key else { return breakdown }
        let numeric = breakdown.counts.compactMap { row in Field.quantity(in: row.value).map { (number: $0, row: row) }
        }
        let others = breakdown.counts.filter { Field.quantity(in: $0.value) == nil }
        guard numeric.reduce(0, { $0 + $1.row.count }) > others.reduce(0, { $0 + $1.count }) else { return breakdown }

        var all = NumberSummary()
        var months: [Day: NumberSummary] = [:]
        try journal.forEach(of: within(request.scopeQuery) { try $0.literalMatches(request) }) { entry in
            let firstDay = entry.date.day.adding(days: 1 - entry.date.day.parts.day)
            for number in Fields(of: entry).named(name).compactMap(\.quantity) {
                all.add(number)
                if entry.isDated { months[firstDay, default: NumberSummary()].add(number) }
            }
        }
        // The years of the entries' dates are no field's numbers.
        guard all.count > 0 else { return breakdown }
        breakdown.counts = numeric.sorted { $0.number < $1.number }.map(\.row) + others
        breakdown.numbers = all
        breakdown.months = months.sorted { $0.key < $1.key }.map {
            Breakdown.Month(firstDay: $0.key, numbers: $0.value)
        }
        return breakdown
    }
}
