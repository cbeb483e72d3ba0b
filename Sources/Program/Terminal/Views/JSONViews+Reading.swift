import DaybookModel
import DaybookSearch
import DaybookText
import DaybookViewModels

// What `--json` prints for `--full` and `--mentions`. Add to these keys, but never rename or remove one.

extension Mention {
    package func json(in entry: Entry) -> JSON {
        .object([
            "id": .integer(entry.id), "date": .string(entry.date.iso), "field": .string(field.rawValue),
            "offset": .integer(match.lowerBound), "text": .string(text.slice(bytes: context)),
            "dated": .bool(entry.isDated),
            "matches": .ranges([match.lowerBound - context.lowerBound..<match.upperBound - context.lowerBound]),
        ])
    }
}

extension ResultRow {
    package func wholeJSON(notePath: String?) -> JSON {
        var extra = JSONObject.path(notePath)
        extra["title_matches"] = .ranges(titleMatches)
        extra["body_matches"] = .ranges(bodyMatches)
        return entry.jsonWithID(adding: extra)
    }
}

extension JSONObject {
    /// What a followed note adds to its entry's object.
    package static func path(_ notePath: String?) -> JSONObject {
        notePath.map { ["path": .string($0)] } ?? [:]
    }
}
