import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookText

/// Turns a parsed query into a plan.
final class Planner {
    let request: SearchRequest
    let expander: WordExpander
    private let tokenizer: Tokenizer = Tokenizer()
    let splitter: RunSplitter = RunSplitter()
    private var halfWords: Int = 0

    init(request: SearchRequest, expander: WordExpander) {
        self.request = request
        self.expander = expander
    }

    func plan(clock: Clock) throws -> Plan {
        var parts: [Plan] = []
        if let text = request.query {
            let query = try Query(parsing: text, anyWord: request.anyWord, clock: clock)
            parts.append(try plan(query, isExcluded: false) ?? .any([]))
        }
        if let text = request.contains { parts.append(.filter(.contains(text))) }
        let plan = parts.count == 1 ? parts[0] : .all(parts)
        let words =
            plan.wanted.count < 2
            ? [] : plan.wanted.filter { CommonWords.contains($0.label, languages: expander.languages) }
        guard !words.isEmpty, words.count < plan.wanted.count else { return plan }
        let minor = Set(words.map(ObjectIdentifier.init))
        return plan.replacingWanted { minor.contains(ObjectIdentifier($0)) ? .sought($0.with(isMinor: true)) : nil }
    }

    /// Nil for a part with no terms in it, which is left out.
    private func plan(_ query: Query, isExcluded: Bool) throws -> Plan? {
        func join(_ queries: [Query], _ operation: ([Plan]) -> Plan) throws -> Plan? {
            let parts = try queries.compactMap { try plan($0, isExcluded: isExcluded) }
            return parts.count > 1 ? operation(parts) : parts.first
        }
        func distinct(_ queries: [Query]) -> [Query] {
            queries.indices.filter { !queries[..<$0].contains(queries[$0]) }.map { queries[$0] }
        }
        switch query {
        case .words(let words): return try plan(words, isExcluded: isExcluded)
        case .filter(let filter): return .filter(filter)
        case .all(let parts): return try join(distinct(parts), Plan.all)
        case .any(let parts): return try join(distinct(parts), Plan.any)
        case .near(let parts): return try join(parts) { .near($0, within: $0.dropFirst().map { _ in nil }) }
        case .not(let part): return try plan(part, isExcluded: true).map(Plan.not)
        }
    }

    private func plan(_ words: Words, isExcluded: Bool) throws -> Plan? {
        let tokens = tokenizer.tokens(in: words.text)
        guard let last = tokens.last else { return nil }
        // An ideograph is about half a word.
        halfWords += tokens.reduce(0) { $0 + ($1.kind == .ideograph ? 1 : $1.kind == .gap ? 0 : 2) }
        guard halfWords <= 2 * Limits.queryWords else { throw LimitError.queryWords }
        let isBegun =
            request.isTyping && words.isUnfinished && !isExcluded && !request.isExact
            && last.range.upperBound == words.text.utf8.count
        if words.isQuoted || request.isExact {
            return .sought(
                QueryWord(
                    "\"\(words.text)\"", field: words.field, expansions: try expander.phrase(tokens, isBegun: isBegun),
                    isQuoted: true))
        }
        if tokens.allSatisfy({ $0.kind != .ideograph }), let globs = Glob.list(from: tokens, in: words.text) {
            return .sought(QueryWord(words.text, field: words.field, expansions: try expander.wildcard(globs)))
        }
        guard tokens.allSatisfy({ $0.kind == .word }) else {
            return try planUnspaced(words, tokens: tokens, isBegun: isBegun, isExcluded: isExcluded)
        }
        return .sought(try sought(words.text, tokens: tokens, of: words, isBegun: isBegun))
    }

    /// A bare word, or several that punctuation joins, as in "LH-441".
    func sought(_ label: String, tokens: [Token], of words: Words, isBegun: Bool) throws -> QueryWord {
        let isOneWord = tokens.count == 1 && tokens[0].kind != .ideograph
        var expansions =
            isOneWord
            ? try expander.word(tokens[0].term, isBegun: isBegun) : try expander.phrase(tokens, isBegun: isBegun)
        if let slots = Korean.otherForms(of: tokens) {
            expansions.append(Expansion(kind: .form, weight: Tuning.otherForms, slots: slots))
        }
        if let core = Clitics.word(in: tokens, of: words.text, languages: expander.languages) {
            expansions += try expander.word(core, isBegun: false).filter(\.isSameWord).map {
                Expansion(kind: .part, weight: $0.weight * Tuning.longerWords, slots: $0.slots, isSameWord: false)
            }
        }
        return QueryWord(label, field: words.field, expansions: expansions, tokens: tokens)
    }
}
