import DaybookIndex
import DaybookMeaning
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookText

/// What planning and evaluating need, for one transaction and within one scope.
struct SearchContext {
    let journal: Journal
    let evaluator: Evaluator
    let expander: WordExpander
    let meaning: MeaningSearch?

    var index: IndexSnapshot { evaluator.index }
    /// The ids of the only entries that exist for the search, ascending. Nil if all do.
    var scope: [Int]? { evaluator.terms.scope?.ids }

    init(_ index: IndexSnapshot, by search: JournalSearch, scopeQuery: String?, isTyping: Bool = false) throws {
        var scope: [Int]?
        if search.isScoped(by: scopeQuery) {
            let whole = try SearchContext(index, by: search, scope: nil, isTyping: false)
            scope = try whole.ids(inScope: scopeQuery, hiding: search.hiddenIDs ?? [])
        }
        try self.init(index, by: search, scope: scope, isTyping: isTyping)
    }

    private init(_ index: IndexSnapshot, by search: JournalSearch, scope: [Int]?, isTyping: Bool) throws {
        journal = search.journal
        meaning = search.meaning
        let memory = isTyping && scope == nil ? try search.typingMemory.memory(of: index) : SearchMemory(of: index)
        let evaluator = try Evaluator(
            index: index, journal: journal, scope: scope, memory: memory, isCancelled: search.isCancelled)
        var vocabulary = index.vocabulary
        if scope != nil {
            vocabulary.isVisible = { try evaluator.occurs([[$0]]) }
            vocabulary.isVariantVisible = evaluator.isWritten
        }
        self.evaluator = evaluator
        expander = WordExpander(
            vocabulary: vocabulary, languages: try journal.settings.languages(), filed: index.state.languages)
    }

    func entry(_ id: Int) throws -> Entry {
        if let scope = evaluator.terms.scope, !scope.contains(id) { throw SearchError.outsideBound(id: id) }
        return try journal.entry(id)
    }

    /// With no query, the plan is for every entry that has what the request's `contains` asks for.
    func plan(_ query: Query?, for request: SearchRequest) throws -> Plan {
        try Planner(request: request, expander: expander).plan(query)
    }

    /// The ids of the entries that match the request as it was typed, ascending. Nothing is scored or widened.
    func literalMatches(_ request: SearchRequest) throws -> [Int] {
        let ids = try evaluator.ids(plan(ParsedRequest(request, in: self).query, for: request))
        if ids.isEmpty { try index.verifyRowCounts() }
        return ids
    }

    private func ids(inScope scopeQuery: String?, hiding hidden: Set<Int>) throws -> [Int] {
        // A missing row of the index would make an exclusion exclude too little.
        try index.verifyRowCounts()
        let request = SearchRequest(query: scopeQuery)
        let query = try ParsedRequest(request, in: self, isScope: true).query
        let plan = try plan(query, for: request)
        // These are in no folder now, but may have come from the one that is left out.
        let unseen = plan.excludesAFolder ? try hidden.union(journal.following.strayIDs()) : hidden
        return try evaluator.ids(plan).filter { !unseen.contains($0) }
    }
}

extension Evaluator {
    /// Whether a visible entry writes the word in that way, as "check-up" for the key "checkup". The postings cannot
    /// say, since they have "check up" either way.
    fileprivate func isWritten(key: Term, as variant: Term) throws -> Bool {
        let terms = variant.split(separator: 0x20).map(Array.init)
        let parted = try ids(withPhrase: terms.map { [$0] }, among: nil)
        let joined = try terms.count > 1 ? ids(withAnyOf: [Array(terms.joined())], among: nil) : []
        return try index.anyEntry(of: joined + parted, writes: key, as: variant)
    }
}
