import DaybookModel
import DaybookQuery
import DaybookText

/// Turns a parsed query into a plan.
final class Planner {
    let request: SearchRequest
    let expander: WordExpander
    let tokenizer: Tokenizer = Tokenizer()
    let splitter: RunSplitter = RunSplitter()
    /// How long the query is so far. An ideograph is about half a word.
    var halfWords: Int = 0

    init(request: SearchRequest, expander: WordExpander) {
        self.request = request
        self.expander = expander
    }

    func plan(_ query: Query?) throws -> Plan {
        var parts: [Plan] = []
        if let query { parts.append(try plan(query, isExcluded: false) ?? symbols(in: request.query ?? "")) }
        if let text = request.contains { parts.append(.filter(.contains(text))) }
        return markingMinorWords(in: parts.count == 1 ? parts[0] : .all(parts))
    }

    /// For a query with nothing in it to look for. On the screen, a lone sign may be about to get its word.
    private func symbols(in text: String) -> Plan {
        let isSyntax = text.utf8.allSatisfy(" \"()*-#@".utf8.contains)
        guard !text.isBlank, !(isSyntax && request.isTyping), tokenizer.tokens(in: text).isEmpty else {
            return .any([])
        }
        return .sought(QueryWord(text.trimmed, field: nil, expansions: []))
    }

    private func markingMinorWords(in plan: Plan) -> Plan {
        let wanted = plan.wanted
        guard wanted.count > 1 else { return plan }
        let common = wanted.filter { CommonWords.contains($0.label, languages: expander.languages) }
        guard !common.isEmpty, common.count < wanted.count else { return plan }
        let minor = Set(common.map(ObjectIdentifier.init))
        return plan.replacingWanted { minor.contains(ObjectIdentifier($0)) ? .sought($0.with(isMinor: true)) : nil }
    }

    /// Nil for a part with no terms in it, which is left out.
    private func plan(_ query: Query, isExcluded: Bool) throws -> Plan? {
        switch query {
        case .words(let words):
            return try plan(words, isExcluded: isExcluded)
        case .filter(let filter):
            return .filter(adjusted(filter, isExcluded: isExcluded))
        case .all(let parts):
            return Self.join(try plans(of: parts, areNeighbours: true, isExcluded: isExcluded), with: Plan.all)
        case .any(let parts):
            return Self.join(
                try plans(of: parts, areNeighbours: request.anyWord, isExcluded: isExcluded), with: Plan.any)
        case .near(let parts, let distances):
            let planned = try zip(parts, [nil] + distances).compactMap { part, distance in
                try plan(part, isExcluded: isExcluded).map { (plan: $0, distance: distance) }
            }
            return Self.join(planned.map(\.plan)) { .near($0, within: planned.dropFirst().map(\.distance)) }
        case .not(let part):
            return try plan(part, isExcluded: true).map(Plan.not)
        case .day(let day, let words):
            let text = try plan(words, isExcluded: isExcluded)
            return request.isExact ? text : .any([.filter(.namedDay(day)), text ?? .any([])])
        }
    }

    /// Strict if the request is, and a prefix while it is being typed.
    private func adjusted(_ filter: Filter, isExcluded: Bool) -> Filter {
        let mayGoOn = request.isTyping && !isExcluded && !request.isExact
        switch filter {
        case .tag(var tag) where tag.reach != .prefix:
            tag.reach = request.isExact ? .exact : mayGoOn && tag.isUnfinished ? .prefix : tag.reach
            return .tag(tag)
        case .field(var field):
            if mayGoOn, case .words(let words) = field.test, words.isUnfinished { field.isPrefix = true }
            return .field(field)
        case .links(var target):
            target.isUnfinished = target.isUnfinished && mayGoOn
            return .links(target)
        default:
            return filter
        }
    }

    /// A part that stands several times is planned once, and counts for as many.
    private func plans(of parts: [Query], areNeighbours: Bool, isExcluded: Bool) throws -> [Plan] {
        let keys = parts.map(key)
        var repeats = Dictionary(keys.map { ($0, 1) }, uniquingKeysWith: +)
        let joins = areNeighbours && !isExcluded && !request.isExact ? try joins(of: parts, keys: keys) : [:]
        return try zip(parts, keys).compactMap { part, key in
            guard let count = repeats.removeValue(forKey: key) else { return nil }
            return try plan(part, isExcluded: isExcluded)?.replacingWanted { word in
                guard count > 1 || joins[key] != nil else { return nil }
                let expansions = joins[key].map { (word.expansions + $0).distinct }
                return .sought(word.with(expansions: expansions, repeats: word.repeats * count))
            }
        }
    }

    /// Equal for two parts that ask the same.
    private func key(of part: Query) -> Query {
        guard case .words(let words) = part else { return part }
        let mayGoOn = words.isUnfinished && request.isTyping
        let text = words.text.lowercased().trimmingSentenceSigns
        return .words(Words(text, isQuoted: words.isQuoted, field: words.field, isUnfinished: mayGoOn))
    }

    /// Two words side by side may be written as one, as "ice cream" and "5 km" are. That word then stands for both.
    private func joins(of parts: [Query], keys: [Query]) throws -> [Query: [Expansion]] {
        let terms = parts.map { part -> [Term] in
            guard case .words(let words) = part, !words.isQuoted, !words.text.contains("*") else { return [] }
            let tokens = tokenizer.tokens(in: words.text)
            return tokens.allSatisfy { $0.kind == .word && !expander.isCommon($0.term) } ? tokens.map(\.term) : []
        }
        var joins: [Query: [Expansion]] = [:]
        for index in terms.indices.dropFirst() where !terms[index - 1].isEmpty && terms[index].count == 1 {
            let second = terms[index][0]
            var joined = try expander.measures(terms[index - 1], unit: second)
            if terms[index - 1].count == 1 {
                let first = terms[index - 1][0]
                let areNumbers = first.isNumber && second.isNumber
                if !areNumbers || Joiner.makesWord(first, 0xA0, second) {
                    joined += try expander.joined([first, second])
                }
            }
            joined = joined.distinct
            guard !joined.isEmpty else { continue }
            for key in keys[(index - 1)...index] { joins[key, default: []] += joined }
        }
        return joins
    }

    private static func join(_ parts: [Plan], with operation: ([Plan]) -> Plan) -> Plan? {
        parts.count > 1 ? operation(parts) : parts.first
    }
}

extension String {
    /// Without the comma or full stop that a pasted sentence leaves on a word.
    fileprivate var trimmingSentenceSigns: String {
        guard let last = utf8.lastIndex(where: { !",.;:!?".utf8.contains($0) }) else { return self }
        return String(utf8: utf8[...last])
    }
}
