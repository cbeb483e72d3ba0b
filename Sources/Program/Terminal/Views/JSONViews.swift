import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookViewModels

// What `--json` prints. Programs rely on these keys: add to them, but never rename or remove one.

extension Entry {
    package func jsonWithID(adding extra: JSONObject = [:]) -> JSON {
        .object(JSONObject(members: [.init("id", .integer(id))] + json.members + extra.members))
    }
}

extension Version {
    package var json: JSON {
        entry.jsonWithID(adding: ["version": .integer(number), "lost_conflict": .bool(lostConflict)])
    }
}

extension TrashedEntry {
    package var json: JSON { entry.jsonWithID(adding: ["trashed": .string(EntryDate.utcText(trashed))]) }
}

extension TagCount {
    package var json: JSON { .object(["tag": .string(tag), "count": .integer(entries)]) }
}

extension Overview {
    package func json(by breakdown: Breakdown? = nil) -> JSON {
        let years = years.map {
            JSON.object([
                "year": .integer($0.year), "entries": .integer($0.entries), "all_entries": .integer($0.allEntries),
                "months": .array($0.months.map(JSON.integer)),
            ])
        }
        var object: JSONObject = [
            "entries": .integer(entries), "words": .integer(words), "starred": .integer(starred),
            "first_date": .day(days?.lowerBound), "last_date": .day(days?.upperBound),
            "longest_streak": .integer(longestStreak?.dayCount ?? 0), "current_streak": .integer(currentStreak),
            "undated": .integer(undated), "years": .array(years),
            "days": .object(
                JSONObject(members: entriesByDay.sorted { $0.key < $1.key }.map { .init($0.iso, .integer($1)) })),
        ]
        object["by"] = breakdown.map {
            .array($0.counts.map { .object(["value": .string($0.value), "count": .integer($0.count)]) })
        }
        if let breakdown, var numbers = breakdown.numbers?.json {
            let months = breakdown.months.map { month in
                let name = JSONObject.Member("month", .string(String(month.firstDay.iso.prefix("2024-03".count))))
                return JSON.object(JSONObject(members: [name] + month.numbers.json.members))
            }
            numbers["months"] = .array(months)
            object["numbers"] = .object(numbers)
        }
        return .object(object)
    }
}

extension NumberSummary {
    fileprivate var json: JSONObject {
        ["count": .integer(count), "mean": .real(mean), "min": .real(least), "max": .real(most), "sum": .real(sum)]
    }
}

extension JSON {
    static func day(_ day: Day?) -> JSON { day.map { .string($0.iso) } ?? .null }
}
