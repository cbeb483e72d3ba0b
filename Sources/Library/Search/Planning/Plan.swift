import DaybookModel
import DaybookQuery
import DaybookText

/// A query whose words have been looked up in this journal's vocabulary.
indirect enum Plan {
    case sought(QueryWord)
    case filter(Filter)
    /// With no parts, every entry.
    case all([Plan])
    /// With no parts, none.
    case any([Plan])
    /// Each part within so many words of the one before it. Nil is the usual distance.
    case near([Plan], within: [Int?])
    case not(Plan)
    /// Finds what the first finds; the second only adds to the score.
    case boosted(Plan, by: Plan)

    /// The words that a result is expected to show: all but the excluded.
    var wanted: [QueryWord] {
        switch self {
        case .sought(let sought): [sought]
        case .filter, .not: []
        case .all(let parts), .any(let parts), .near(let parts, _): parts.flatMap(\.wanted)
        case .boosted(let plan, let extra): plan.wanted + extra.wanted
        }
    }

    /// With each wanted word for which `replacement` gives a plan changed to that plan.
    func replacingWanted(_ replacement: (QueryWord) throws -> Plan?) rethrows -> Plan {
        switch self {
        case .sought(let sought): try replacement(sought) ?? self
        case .filter, .not: self
        case .all(let parts): .all(try parts.map { try $0.replacingWanted(replacement) })
        case .any(let parts): .any(try parts.map { try $0.replacingWanted(replacement) })
        case .near(let parts, let distances):
            .near(try parts.map { try $0.replacingWanted(replacement) }, within: distances)
        case .boosted(let plan, let extra):
            .boosted(try plan.replacingWanted(replacement), by: try extra.replacingWanted(replacement))
        }
    }

    var wantedFilters: [Filter] {
        switch self {
        case .filter(let filter): [filter]
        case .all(let parts), .any(let parts), .near(let parts, _): parts.flatMap(\.wantedFilters)
        case .boosted(let plan, _): plan.wantedFilters
        case .sought, .not: []
        }
    }

    /// Whether it is made of words alone, with no filter or exclusion in it.
    var isText: Bool {
        switch self {
        case .sought: true
        case .filter, .not: false
        case .all(let parts), .any(let parts), .near(let parts, _): parts.allSatisfy(\.isText)
        case .boosted(let plan, _): plan.isText
        }
    }

    /// With every operator written out.
    var reading: String {
        func joined(_ parts: [Plan], _ word: String) -> String {
            parts.count == 1 ? parts[0].reading : "(" + parts.map(\.reading).joined(separator: " \(word) ") + ")"
        }
        switch self {
        case .sought(let sought): return (sought.field.map { $0.rawValue + ":" } ?? "") + sought.label
        case .filter(.tag(let tag)): return "tag:\"\(tag)\""
        case .filter(.starred): return "is:starred"
        case .filter(.days(let days)):
            return "date:\(Day(number: days.lowerBound).iso)..\(Day(number: days.upperBound - 1).iso)"
        case .filter(.dayOfYear(let month, let day)): return "on:\(month.padded(to: 2))-\(day.padded(to: 2))"
        case .filter(.contains(let text)): return "contains \"\(text)\""
        case .all(let parts): return parts.isEmpty ? "every entry" : joined(parts, "AND")
        case .any(let parts): return parts.isEmpty ? "no words" : joined(parts, "OR")
        case .near(let parts, _): return joined(parts, "NEAR")
        case .not(let part): return "NOT " + part.reading
        case .boosted(let plan, _): return plan.reading
        }
    }
}

/// One typed word or phrase, and the weighted terms that stand for it. It never changes. It is a class so that
/// what is learnt about it can be filed under its identity.
final class QueryWord {
    let label: String
    let field: Words.Field?
    /// The heaviest first.
    let expansions: [Expansion]
    /// As typed, if widening may try something else for them; otherwise none.
    let tokens: [Token]
    /// A word such as "the" counts for little and is not worth showing alone.
    let isMinor: Bool
    /// No loosening of the query lets a result lack it.
    let isQuoted: Bool

    /// What its score is multiplied by.
    var emphasis: Float { isMinor ? Tuning.minorWord : 1 }

    init(
        _ label: String, field: Words.Field?, expansions: [Expansion], tokens: [Token] = [], isMinor: Bool = false,
        isQuoted: Bool = false
    ) {
        self.label = label
        self.field = field
        self.expansions = expansions.filter { $0.slots.allSatisfy { !$0.isEmpty } }
        self.tokens = tokens
        self.isMinor = isMinor
        self.isQuoted = isQuoted
    }

    func with(expansions: [Expansion]? = nil, isMinor: Bool? = nil) -> QueryWord {
        QueryWord(
            label, field: field, expansions: expansions ?? self.expansions, tokens: tokens,
            isMinor: isMinor ?? self.isMinor, isQuoted: isQuoted)
    }
}

struct Expansion {
    enum Kind: String {
        case itself
        case accents = "other accents"
        case form = "other forms"
        case repair = "respelled"
        case longer = "longer words"
        case part = "part of it"
    }

    let kind: Kind
    let weight: Float
    /// The terms that may stand in each place. More than one place makes a phrase.
    let slots: [[Term]]
    /// Whether it counts as the same word when rarity is measured.
    var isSameWord: Bool = true
}
