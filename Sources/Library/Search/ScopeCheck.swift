import DaybookModel
import DaybookQuery
import DaybookSystem
import DaybookText

/// A scope's query names something that the journal does not have. To exclude it would hide nothing.
package enum ScopeError: Fact, Equatable {
    case noSuchTag(String)
    case noSuchField(String)
    /// No entry passes this `path:` or `links:`.
    case nothingPasses(filter: String)
    /// The word has the form `name:value`, but no filter, field or followed folder has that name.
    case notAFilter(String)

    package var kind: ErrorKind { .badInput }
}

extension JournalSearch {
    /// Throws unless every tag, field and folder that the query names exists. An excluded `optionalTag` need not.
    package func check(scopeQuery: String, optionalTag: String?) throws {
        try within(nil) { context in
            let query = try ParsedRequest(SearchRequest(query: scopeQuery), in: context, isScope: true).query
            try query.map { try ScopeCheck(context: context, optionalTag: optionalTag).check($0, isExcluded: false) }
        }
    }
}

private struct ScopeCheck {
    let context: SearchContext
    let optionalTag: String?

    func check(_ query: Query, isExcluded: Bool) throws {
        switch query {
        case .all(let parts), .any(let parts), .near(let parts, _):
            for part in parts { try check(part, isExcluded: isExcluded) }
        case .not(let part):
            try check(part, isExcluded: !isExcluded)
        case .words(let words):
            if Self.looksLikeAFilter(words.text) { throw ScopeError.notAFilter(words.text) }
        case .filter(.tag(let tag)):
            if isExcluded && tag.reach != .prefix && Tags.key(tag.name) == optionalTag { return }
            guard try !context.evaluator.ids(passing: .tag(tag), among: nil).isEmpty else {
                throw ScopeError.noSuchTag(tag.name)
            }
        case .filter(.field(let field)):
            guard try context.names.hasField(field.name) else { throw ScopeError.noSuchField(field.name) }
        case .filter(let filter) where filter.namesANote:
            guard try !context.evaluator.ids(passing: filter, among: nil).isEmpty else {
                throw ScopeError.nothingPasses(filter: filter.reading)
            }
        case .filter(.folder(let name)):
            // The parser refuses an unknown folder, and this one that has gone from the disk.
            _ = try context.evaluator.ids(passing: .folder(name), among: nil)
        default:
            break
        }
    }

    /// A time of day, such as 10:30, does not.
    private static func looksLikeAFilter(_ text: String) -> Bool {
        guard let colon = text.firstIndex(of: ":") else { return false }
        return text[..<colon].contains(where: \.isLetter) && !text[..<colon].contains(where: \.isWhitespace)
    }
}

extension Filter {
    fileprivate var namesANote: Bool {
        switch self {
        case .path, .links: true
        default: false
        }
    }
}
