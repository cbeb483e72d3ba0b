import DaybookModel
import DaybookSearch

/// What an assistant may ask, each described once for `tools/list` and for checking its arguments.
enum MCPTool: String, CaseIterable {
    case search, read, tags, stats

    struct Parameter {
        enum Kind {
            case text
            case integer(ClosedRange<Int>)
            case choice([String])
            case boolean
            case ids
        }

        let name: String
        let kind: Kind
        let summary: String
        var needsMeaning: Bool = false
    }

    static let mostResults: Int = 100
    static let mostIDs: Int = 1000

    var summary: String {
        switch self {
        case .search:
            "Find journal entries, the best match first, each with its id, date, tags and excerpts. "
                + "If nothing matches, spellings are repaired and words dropped, and `widened` is true."
        case .read:
            "Read entries whole. Give one of `id`, `ids` and `query`. The last two return `entries`, oldest first and "
                + "some 40 kB a page: pass `next_page` back as `page` for more. A longer body comes in parts: "
                + "pass its `id`, and `next_offset` as `offset`. `files` names attached files, with any text read in them."
        case .tags: "List the tags of all entries, or of those that match a query, with their counts."
        case .stats:
            "Count all entries, or those that match a query, by year and month, or by a field or tag. "
                + "A field of numbers also gets its mean, range and sum, in all and by month."
        }
    }

    func parameters(offersMeaning: Bool) -> [Parameter] {
        // Similar entries are ranked, so there is no set of them to count.
        let like = self == .search && offersMeaning ? " like:ID finds entries that resemble that one." : ""
        let whenAbsent = self == .read ? "An empty one means every entry." : "Leave it out for every entry."
        let query = Parameter(
            name: "query", kind: .text,
            summary:
                "Words or a description, with any time as people say it (two summers ago), "
                + "or a question (when did I last swim). "
                + "Also \"a phrase\", a OR b, -word, tag:sea, is:starred, date:2021..2023-06, "
                + "on:09-02, is:undated, path:trips, links:ID, place:lisbon and mood:>5. "
                + whenAbsent + like)
        return switch self {
        case .search:
            [
                query,
                Parameter(name: "limit", kind: .integer(1...Self.mostResults), summary: "Results on a page (10)."),
                Parameter(name: "page", kind: .integer(1...Int(Int32.max)), summary: "Which page, from 1."),
                Parameter(name: "sort", kind: .choice(["relevance", "newest", "oldest"]), summary: "The order."),
                Parameter(name: "about", kind: .boolean, summary: "Rank by meaning too.", needsMeaning: true),
            ]
        case .read:
            [
                Parameter(name: "id", kind: .integer(1...Int.max), summary: "An id from search."),
                Parameter(name: "ids", kind: .ids, summary: "Several ids."), query,
                Parameter(name: "page", kind: .integer(1...Int(Int32.max)), summary: "Which page, from 1."),
                Parameter(name: "offset", kind: .integer(0...Int(Int32.max)), summary: "Where in the body to go on."),
            ]
        case .tags: [query]
        case .stats:
            [
                query,
                Parameter(name: "by", kind: .text, summary: "A field such as place, or tag, weekday, month or year."),
            ]
        }
    }

    func json(offersMeaning: Bool) -> JSON {
        let parameters = self.parameters(offersMeaning: offersMeaning).filter { offersMeaning || !$0.needsMeaning }
        let schema: JSONObject = [
            "type": .string("object"),
            "properties": .object(JSONObject(members: parameters.map { .init($0.name, $0.json) })),
            "required": .array([]), "additionalProperties": .bool(false),
        ]
        return .object([
            "name": .string(rawValue), "description": .string(summary), "inputSchema": .object(schema),
            "annotations": .object([
                "readOnlyHint": .bool(true), "destructiveHint": .bool(false), "idempotentHint": .bool(true),
                "openWorldHint": .bool(false),
            ]),
        ])
    }
}

extension MCPTool.Parameter {
    fileprivate var json: JSON {
        var schema: JSONObject =
            switch kind {
            case .text: ["type": .string("string")]
            case .boolean: ["type": .string("boolean")]
            case .ids:
                [
                    "type": .string("array"), "items": .object(["type": .string("integer")]),
                    "maxItems": .integer(MCPTool.mostIDs),
                ]
            case .choice(let choices): ["type": .string("string"), "enum": .strings(choices)]
            case .integer(let range): ["type": .string("integer"), "minimum": .integer(range.lowerBound)]
            }
        if case .integer(let range) = kind, range.upperBound < Int32.max {
            schema["maximum"] = .integer(range.upperBound)
        }
        schema["description"] = .string(summary)
        return .object(schema)
    }
}
