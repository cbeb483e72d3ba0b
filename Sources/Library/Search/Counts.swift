import DaybookIndex
import DaybookModel
import DaybookStore
import DaybookText

package struct TagCount: Equatable, Sendable {
    package let tag: String
    package let entries: Int
}

/// What matches are counted by.
package enum CountKey: Equatable, Sendable {
    case tag, weekday
    /// A field of the metadata. A nested key goes by its last name. Where no match has a field "month" or "year", the
    /// entry's date gives it.
    case field(String)

    package init(_ name: String) {
        switch name.lowercased() {
        case "tag", "tags": self = .tag
        case "weekday": self = .weekday
        default: self = .field(name)
        }
    }
}

package struct ValueCount: Equatable, Sendable {
    package let value: String
    package let count: Int
}

extension JournalSearch {
    /// How many matches have each value: the commonest first, then by name. Never widens.
    package func counts(_ request: SearchRequest, by key: CountKey) throws -> [ValueCount] {
        if let part = try searchOfOtherPart(for: request) { return try part.counts(request, by: key) }
        let counts =
            switch key {
            case .tag: try tags(request).map { ValueCount(value: $0.tag, count: $0.entries) }
            case .weekday: try weekdayCounts(request)
            case .field(let name): try counts(request, ofField: name)
            }
        return counts.sorted {
            $0.count != $1.count ? $0.count > $1.count : $0.value.lowercased() < $1.value.lowercased()
        }
    }

    /// The tags of the matches, the most used first, each spelled as in its latest entry. Never widens.
    package func tags(_ request: SearchRequest = SearchRequest()) throws -> [TagCount] {
        if let part = try searchOfOtherPart(for: request) { return try part.tags(request) }
        return try within(request.scopeQuery) { context in
            let matches = request.isForEverything ? nil : try context.literalMatches(request)
            var spellings: [Int: [Term: String]] = [:]
            return try context.index.vocabulary.terms(on: .tags).compactMap { term in
                let ids = try context.evaluator.ids(withAnyOf: [term], among: matches)
                guard let latest = ids.last else { return nil }
                if spellings[latest] == nil {
                    let tags = try journal.entryIfPresent(latest)?.allTags ?? []
                    spellings[latest] = Dictionary(tags.map { (TagTerm.term(for: $0), $0) }) { first, _ in first }
                }
                return TagCount(tag: spellings[latest]?[term] ?? String(utf8: term.dropFirst()), entries: ids.count)
            }
            .sorted { $0.entries > $1.entries }
        }
    }

    private func weekdayCounts(_ request: SearchRequest) throws -> [ValueCount] {
        let weekdays = try within(request.scopeQuery) { context in
            try context.index.stamps.map(context.literalMatches(request)) { DateAndStar(bits: $1).day?.weekday }
        }
        var counts = Day.weekdayNames.map { _ in 0 }
        for case let weekday? in weekdays { counts[weekday] += 1 }
        return zip(Day.weekdayNames, counts).map(ValueCount.init).filter { $0.count > 0 }
    }

    /// Values that differ only in case are one, spelled as in the latest entry. An entry counts once for each.
    private func counts(_ request: SearchRequest, ofField name: String) throws -> [ValueCount] {
        var counts: [String: ValueCount] = [:]
        try journal.forEach(of: within(request.scopeQuery) { try $0.literalMatches(request) }) { entry in
            var seen: Set<String> = []
            for value in Fields(of: entry).values(named: name) {
                let key = value.lowercased()
                guard seen.insert(key).inserted else { continue }
                counts[key] = ValueCount(value: value, count: (counts[key]?.count ?? 0) + 1)
            }
        }
        return try counts.isEmpty ? dateCounts(request, by: name.lowercased()) : Array(counts.values)
    }

    /// Counts by "month", as 2024-03, or by "year". Any other name counts nothing.
    private func dateCounts(_ request: SearchRequest, by period: String) throws -> [ValueCount] {
        guard let length = ["month": "2024-03".count, "year": "2024".count][period] else { return [] }
        let periods = try overview(request).entriesByDay.map { (String($0.key.iso.prefix(length)), $0.value) }
        return Dictionary(periods, uniquingKeysWith: +).map { ValueCount(value: $0.key, count: $0.value) }
    }
}
