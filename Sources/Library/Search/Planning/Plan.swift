import DaybookQuery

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

    var excludesAFolder: Bool {
        switch self {
        case .all(let parts), .any(let parts), .near(let parts, _): parts.contains(where: \.excludesAFolder)
        case .not(let part):
            part.excludesAFolder || part.wantedFilters.contains { if case .folder = $0 { true } else { false } }
        case .sought, .filter, .boosted: false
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
        case .filter(let filter): return filter.reading
        case .all(let parts): return parts.isEmpty ? "every entry" : joined(parts, "AND")
        case .any(let parts): return parts.isEmpty ? "no words" : joined(parts, "OR")
        case .near(let parts, let distances):
            let operators = [""] + distances.map { $0.map { " NEAR/\($0) " } ?? " NEAR " }
            return "(" + zip(operators, parts).map { $0 + $1.reading }.joined() + ")"
        case .not(let part): return "NOT " + part.reading
        case .boosted(let plan, _): return plan.reading
        }
    }
}
