import DaybookModel
import DaybookSearch
import DaybookStore
import DaybookTransfer
import DaybookViewModels

// What `--json` prints. Programs rely on these keys: add to them, but never rename or remove one.

extension Entry {
    package func jsonWithID(adding extra: JSONObject = [:]) -> JSON {
        .object(JSONObject(members: [.init("id", .integer(id))] + json.members + extra.members))
    }
}

extension ResultPage {
    package func json(page: Int, pages: Int) -> JSON {
        let corrections = widening.corrections.flatMap { correction in
            (correction.repairs + (correction.containers.isEmpty ? [] : ["*\(correction.typed)*"]))
                .map { JSON.object(["from": .string(correction.typed), "to": .string($0)]) }
        }
        var object: JSONObject = [
            "total": .integer(total), "page": .integer(page), "pages": .integer(pages),
            "widened": .bool(widening.isWidened),
            "corrections": .array(corrections), "results": .array(rows.map(json)), "related": .array(related.map(json)),
            "by_meaning": .bool(usesMeaning),
        ]
        object["explanation"] = explanation?.json
        return .object(object)
    }

    private func json(of row: ResultRow) -> JSON {
        func ranges(_ ranges: [Range<Int>]) -> JSON {
            .array(ranges.map { .array([.integer($0.lowerBound), .integer($0.upperBound)]) })
        }
        let entry = row.entry
        var object: JSONObject = [
            "id": .integer(entry.id), "uuid": .string(entry.uuid), "date": .string(entry.date.iso),
            "title": .string(entry.title),
            "tags": .strings(entry.allTags), "starred": .bool(entry.isStarred), "score": .score(row.score),
            "title_matches": ranges(row.titleMatches),
            "excerpts": .array(
                row.excerpts.map { .object(["text": .string($0.text), "matches": ranges($0.matches)]) }),
        ]
        if widening.isPartial || !row.missing.isEmpty { object["missing"] = .strings(row.missing) }
        object["fields"] = .array(
            row.fieldMatches.map {
                .object(["name": .string($0.name), "value": .string($0.value), "matches": ranges($0.matches)])
            })
        if let thisYear { object["years_ago"] = .integer(thisYear - entry.date.day.year) }
        if explanation != nil {
            object["score_parts"] = .array(
                row.scoreParts.map { .object(["name": .string($0.name), "score": .score($0.score)]) })
        }
        return .object(object)
    }
}

extension Explanation {
    fileprivate var json: JSON {
        let words = words.map { word in
            let expansions = word.expansions.map {
                JSON.object(["kind": .string($0.kind), "weight": .score($0.weight), "terms": .strings($0.terms)])
            }
            return JSON.object([
                "typed": .string(word.typed), "entries": .integer(word.entries), "rarity": .score(word.rarity),
                "expansions": .array(expansions),
            ])
        }
        return .object(["reading": .string(reading), "words": .array(words)])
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
    package var json: JSON {
        let years = years.map {
            JSON.object([
                "year": .integer($0.year), "entries": .integer($0.entries), "all_entries": .integer($0.allEntries),
                "months": .array($0.months.map(JSON.integer)),
            ])
        }
        return .object([
            "entries": .integer(entries), "words": .integer(words), "starred": .integer(starred),
            "first_date": .day(days?.lowerBound), "last_date": .day(days?.upperBound),
            "longest_streak": .integer(longestStreak?.dayCount ?? 0), "current_streak": .integer(currentStreak),
            "years": .array(years),
            "days": .object(
                JSONObject(members: entriesByDay.sorted { $0.key < $1.key }.map { .init($0.iso, .integer($1)) })),
        ])
    }
}

extension JSON {
    /// Scores are worked out in single precision, and are written with no more digits than that.
    fileprivate static func score(_ value: Double) -> JSON { value.isFinite ? .number(String(Float(value))) : .null }
    static func day(_ day: Day?) -> JSON { day.map { .string($0.iso) } ?? .null }
}
