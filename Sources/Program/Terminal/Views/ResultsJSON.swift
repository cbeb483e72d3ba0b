import DaybookModel
import DaybookSearch
import DaybookViewModels

/// A page of results as JSON. Programs rely on these keys: add to them, but never rename or remove one.
package struct ResultsJSON {
    private let model: SearchViewModel
    private let page: ResultPage
    private let links: [Int: NoteLink]

    package init(_ model: SearchViewModel, page: ResultPage, links: [Int: NoteLink]) {
        self.model = model
        self.page = page
        self.links = links
    }

    package var object: JSONObject {
        var object: JSONObject = [
            "total": .integer(page.total), "page": .integer(model.window.page), "pages": .integer(model.pageCount),
            "widened": .bool(page.widening.isWidened), "corrections": .array(corrections),
            "results": .array(page.rows.map(json)), "related": .array(page.related.map(json)),
            "by_meaning": .bool(page.usesMeaning),
        ]
        if !page.widening.guesses.isEmpty { object["suggestions"] = .strings(page.widening.guesses.map(\.meant)) }
        object["when"] = page.when?.json
        object["occasion"] = page.occasion?.json
        object["explanation"] = page.explanation?.json
        return object
    }

    private var corrections: [JSON] {
        page.widening.corrections.flatMap { correction in
            let wildcard = correction.containers.isEmpty ? [] : ["*\(correction.typed)*"]
            return (correction.repairs + wildcard).map {
                JSON.object(["from": .string(correction.typed), "to": .string($0)])
            }
        }
    }

    private func json(of row: ResultRow) -> JSON {
        let entry = row.entry
        let excerpts = row.excerpts.map { JSON.object(["text": .string($0.text), "matches": .ranges($0.matches)]) }
        var object: JSONObject = [
            "id": .integer(entry.id), "uuid": .string(entry.uuid), "date": .string(entry.date.iso),
            "title": .string(entry.title), "tags": .strings(entry.allTags), "starred": .bool(entry.isStarred),
            "score": .score(row.score), "title_matches": .ranges(row.titleMatches), "excerpts": .array(excerpts),
            "dated": .bool(entry.isDated),
        ]
        if page.widening.isPartial || !row.missing.isEmpty { object["missing"] = .strings(row.missing) }
        if !entry.files.isEmpty { object["files"] = entry.files.json }
        if !row.fieldMatches.isEmpty { object["fields"] = .array(row.fieldMatches.map(\.json)) }
        if let link = links[entry.id] {
            object["path"] = .string(link.path)
            object["line"] = .integer(link.line)
        }
        if entry.isDated, let thisYear = model.thisYear {
            object["years_ago"] = .integer(thisYear - entry.date.day.year)
        }
        if page.explanation != nil {
            object["score_parts"] = .array(
                row.scoreParts.map { .object(["name": .string($0.name), "score": .score($0.score)]) })
        }
        return .object(object)
    }
}

extension When {
    fileprivate var json: JSON {
        .object([
            "text": .string(text), "from": .string(days.lowerBound.iso), "to": .string(days.upperBound.iso),
            "reading": .string(reading), "recurs": .bool(isRecurring),
        ])
    }
}

extension Occasion {
    fileprivate var json: JSON {
        .object(["which": .string(occurrence.rawValue), "date": .string(day.iso), "days_ago": .integer(daysAgo)])
    }
}

extension FieldMatch {
    fileprivate var json: JSON {
        var object: JSONObject = ["name": .string(name), "value": .string(value), "matches": .ranges(matches)]
        object["file"] = fileNumber.map(JSON.integer)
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

extension JSON {
    /// Scores are worked out in single precision, and are written with no more digits than that.
    fileprivate static func score(_ value: Double) -> JSON { value.isFinite ? .number(String(Float(value))) : .null }

    static func ranges(_ ranges: [Range<Int>]) -> JSON {
        .array(ranges.map { .array([.integer($0.lowerBound), .integer($0.upperBound)]) })
    }
}
