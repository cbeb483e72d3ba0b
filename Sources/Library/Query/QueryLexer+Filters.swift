import DaybookModel
import DaybookText

extension QueryLexer {
    /// What `name:value` means: a filter, or else that text.
    func named(_ name: String, _ value: Words) throws -> Query {
        try builtIn(name, value) ?? field(name, value) ?? .words(Self.text(name, value))
    }

    private static func text(_ name: String, _ value: Words) -> Words {
        Words(name + ":" + value.text, isQuoted: value.isQuoted, isUnfinished: value.isUnfinished)
    }

    func isField(_ name: String) throws -> Bool {
        try !name.utf8.allSatisfy(\.isASCIIDigit) && names.hasField(name)
    }

    func builtIn(_ name: String, _ value: Words) throws -> Query? {
        switch name {
        case "title", "body":
            var words = value
            words.field = Words.Field(rawValue: name)
            return .words(words)
        case "tag": return .filter(.tag(TagFilter(value)))
        case "is": return try names.hasField(name) ? nil : .filter(Self.state(value))
        case "date": return .filter(try dates.during(value.text))
        case "on": return .filter(try dates.on(value.text))
        case "after": return .filter(try dates.after(value.text))
        case "before": return .filter(try dates.before(value.text))
        case "has": return try has(value.text)
        case "in": return try folder(named: value.text).map { .filter(.folder($0)) }
        case "path", "links":
            let own = Query.filter(name == "path" ? .path(value.text) : .links(value))
            // Notes often have a field of that name too.
            return try field(name, value).map { .any([own, $0]) } ?? own
        case "like":
            return value.text.utf8.first?.isASCIIDigit == true ? Int(value.text).map { .filter(.like(id: $0)) } : nil
        default: return nil
        }
    }

    private static let states: [(name: String, filter: Filter)] = [
        ("starred", .starred), ("star", .starred), ("conflict", .conflict), ("conflicts", .conflict),
        ("trashed", .trashed), ("trash", .trashed), ("deleted", .trashed), ("history", .history),
        ("undated", .undated),
    ]

    /// The value of `is:`. On the screen it may be only begun.
    private static func state(_ value: Words) throws -> Filter {
        let name = value.text.lowercased()
        if let state = states.first(where: { $0.name == name || (value.isUnfinished && $0.name.hasPrefix(name)) }) {
            return state.filter
        }
        throw QueryError.unknownState(value.text)
    }

    private func has(_ name: String) throws -> Query {
        let known = try [name, name + "s"].first(where: names.hasField)
        if known == nil && ["tag", "tags"].contains(name.lowercased()) { return .filter(.tag(TagFilter(Words("*")))) }
        return .filter(.field(FieldFilter(name: known ?? name, test: .exists)))
    }

    /// Where folders are followed, a name that is none of theirs is likelier a slip than text to look for.
    private func folder(named name: String) throws -> String? {
        let folders = try names.folders()
        let found = folders.first { Folding.caseless($0) == Folding.caseless(name) }
        guard found == nil, !folders.isEmpty, try !names.hasField("in") else { return found }
        throw QueryError.unknownFolder(name)
    }

    func field(_ name: String, _ value: Words) throws -> Query? {
        guard try isField(name) else { return nil }
        return .filter(.field(try FieldFilter(name: name, value: value, dates: dates.dates)))
    }
}
