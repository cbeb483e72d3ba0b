import DaybookIndex
import DaybookMeaning
import DaybookModel
import DaybookStore

/// Answers searches of one journal, each from one state of it.
package struct JournalSearch {
    /// A very long page is not filled with entries that were not asked for.
    private static let longestFilledPage: Int = 100

    package let journal: Journal
    /// Asked between steps of a search, which then throws `Cancelled()`.
    package var isCancelled: () -> Bool = { false }
    /// Nil searches by words alone.
    package var meaning: MeaningSearch?
    /// Unless it is nil, every request is answered as if the journal did not hold these entries.
    package var hiddenIDs: Set<Int>?
    let typingMemory: TypingMemory = TypingMemory()
    let openPart: OpenPart = OpenPart()

    package init(_ journal: Journal) {
        self.journal = journal
    }

    /// The results ranked within `range`. A search that finds nothing is widened.
    package func page(_ request: SearchRequest, range: Range<Int>) throws -> ResultPage {
        guard needsNoIndex(request) else {
            let room = range.lowerBound == 0 ? min(range.count, Self.longestFilledPage) : 0
            return try run(request, widening: true, room: room) { try $0.page(range, room: room) }
        }
        return try journal.withEntryCount { total in
            let highlighter = Highlighter()
            let ids = try journal.ids(newestFirst: request.sort != .oldest, range: range)
            return ResultPage(
                total: total, offset: range.lowerBound,
                rows: try ids.map { highlighter.row(for: try journal.entry($0)) })
        }
    }

    /// In the request's order.
    package func ids(_ request: SearchRequest, range: Range<Int> = 0..<Int.max, widening: Bool = false) throws -> [Int]
    {
        guard needsNoIndex(request) else {
            return try run(request, widening: widening) { try $0.ranked(range).map(\.id) }
        }
        return try journal.ids(newestFirst: request.sort != .oldest, range: range)
    }

    package func count(_ request: SearchRequest) throws -> Int {
        if let part = try searchOfOtherPart(for: request) { return try part.count(request) }
        guard needsNoIndex(request) else {
            return try within(request.scopeQuery) { try $0.literalMatches(request).count }
        }
        return try journal.withEntryCount { $0 }
    }

    /// One entry with the request's words marked, whether or not the search finds it. With no words it needs no index.
    /// An entry outside the request's scope is reported like one that never was.
    package func row(for id: Int, _ request: SearchRequest) throws -> ResultRow {
        if let part = try searchOfOtherPart(for: request) { return try part.row(for: id, request) }
        guard !request.isForEverything || isScoped(by: request.scopeQuery) else {
            return Highlighter().row(for: try journal.entry(id))
        }
        return try within(request.scopeQuery) { context in
            let entry = try context.entry(id)
            let run = try SearchRun(ParsedRequest(request, in: context, widening: true), in: context, widening: true)
            return Highlighter(try run.answer().results.evaluation, fileTexts: journal.fileTexts).row(for: entry)
        }
    }

    /// An entry outside the scope is reported like one that never was.
    package func entry(_ id: Int, scopeQuery: String?) throws -> Entry {
        isScoped(by: scopeQuery) ? try within(scopeQuery) { try $0.entry(id) } : try journal.entry(id)
    }

    /// Gives every match in the request's order, with all its highlights, and returns how the search was widened.
    /// No lock is held while `body` runs, so an entry that is deleted meanwhile is left out.
    @discardableResult
    package func forEachRow(
        _ request: SearchRequest, widening: Bool = false, _ body: (ResultRow) throws -> Void
    ) throws -> Widening {
        if let part = try searchOfOtherPart(for: request) {
            return try part.forEachRow(request, widening: widening, body)
        }
        guard !needsNoIndex(request) else {
            let highlighter = Highlighter()
            try journal.forEach(of: ids(request)) { try body(highlighter.row(for: $0)) }
            return Widening()
        }
        let all = try run(request, widening: widening) { try $0.allResults() }
        try journal.forEach(of: all.ids) { try body(all.rows.row(for: $0)) }
        return all.widening
    }

    func isScoped(by scopeQuery: String?) -> Bool { scopeQuery != nil || hiddenIDs != nil }

    /// Runs `body` in one read transaction.
    func within<Result>(_ scopeQuery: String?, isTyping: Bool = false, _ body: (SearchContext) throws -> Result) throws
        -> Result
    {
        try journal.withCurrentIndex {
            try body(SearchContext($0, by: self, scopeQuery: scopeQuery, isTyping: isTyping))
        }
    }

    /// Whether the entries' table answers it without the search index.
    private func needsNoIndex(_ request: SearchRequest) -> Bool {
        request.isForEverything && request.sort != .random && !isScoped(by: request.scopeQuery)
    }

    /// How far a search got in its first transaction.
    private enum Progress<Result> {
        case answered(Result)
        case needsVectors(ParsedRequest, ids: [Int])
    }

    /// Parses, chooses a strategy, updates the vectors if that needs them, and gives `body` the scored entries.
    private func run<Result>(
        _ request: SearchRequest, widening: Bool, room: Int = 0, _ body: (Answer) throws -> Result
    ) throws -> Result {
        if let part = try searchOfOtherPart(for: request) {
            return try part.run(request, widening: widening, room: room, body)
        }
        let progress: Progress<Result> = try within(request.scopeQuery, isTyping: request.isTyping) { context in
            let parsed = try ParsedRequest(request, in: context, widening: widening)
            let run = try SearchRun(parsed, in: context, widening: widening, room: room)
            let ids = run.idsToEmbed
            return ids.isEmpty ? .answered(try body(run.answer())) : .needsVectors(parsed, ids: ids)
        }
        switch progress {
        case .answered(let result):
            return result
        case .needsVectors(let parsed, let ids):
            // Embedding inside a transaction would hold up writers. They may write meanwhile, so words are matched anew.
            try meaning?.updateVectors(of: ids, budget: request.isAbout ? .large : .small, isCancelled: isCancelled)
            return try within(request.scopeQuery, isTyping: request.isTyping) {
                try body(SearchRun(parsed, in: $0, widening: widening, room: room).answer())
            }
        }
    }
}
