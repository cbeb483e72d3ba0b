import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore

/// One search from its plan to its page, inside one transaction.
struct SearchRun {
    /// A very long page is not filled with entries that were not asked for.
    private static let longestFilledPage: Int = 100

    let matches: Matches
    private let request: SearchRequest
    private let context: SearchContext
    private let widener: Widener

    init(_ request: SearchRequest, in context: SearchContext, widening mayWiden: Bool) throws {
        self.request = request
        self.context = context
        widener = Widener(expander: context.expander, evaluator: context.evaluator)
        let plan = try context.plan(request)
        if mayWiden && !request.isExact && !plan.likedIDs.isEmpty {
            let nothing = Evaluation(plan: plan, hits: Hits(), weights: [:])
            matches = try context.closest(to: Matches(evaluation: nothing), for: request)
            return
        }
        var matches = Matches(evaluation: try context.evaluator.evaluate(plan))
        if matches.evaluation.isEmpty { try context.index.verifyCensus() }
        if mayWiden && !request.isExact {
            if matches.evaluation.isEmpty { matches = try widener.repaired(matches.evaluation) }
            if matches.evaluation.isEmpty || request.isAbout {
                matches = try context.closest(to: matches, for: request)
            } else if !matches.repairedWords.isEmpty {
                matches = try context.doubtingRepairs(in: matches, for: request)
            }
        }
        self.matches = matches
    }

    /// Rising.
    var ids: [Int] { matches.evaluation.ids }

    func ranked(_ range: Range<Int>) throws -> [Ranker.Ranked] {
        try Ranker(evaluator: context.evaluator, evaluation: matches.evaluation)
            .results(range, sort: request.sort, seed: request.seed)
    }

    func page(_ range: Range<Int>) throws -> ResultPage {
        let evaluation = matches.evaluation
        var page = ResultPage(
            total: evaluation.count, offset: range.lowerBound, rows: try rows(ranked(range), of: matches))
        page.meaning = matches.meaning
        page.widening = try widener.widening(of: matches)
        if request.explains { page.explanation = try Explanation(evaluation, by: context.evaluator) }
        page.isForDayOfYear = evaluation.plan.wantedFilters.contains { if case .dayOfYear = $0 { true } else { false } }
        if range.lowerBound == 0 { try addRelated(to: &page, upTo: min(range.count, Self.longestFilledPage)) }
        return page
    }

    /// What is needed to make every result's row once the transaction is over.
    func allResults() throws -> (ids: [Int], rows: RowMaker, widening: Widening) {
        let results = try ranked(0..<Int.max)
        let rows = try RowMaker(results, of: matches, explains: request.explains, by: context.evaluator)
        return (results.map(\.id), rows, try widener.widening(of: matches))
    }

    private func addRelated(to page: inout ResultPage, upTo size: Int) throws {
        let isLoosenedAlready = matches.meaning.isRanked || !matches.optionalWords.isEmpty
        guard request.wantsRelated, request.sort == .relevance, !request.isExact, !isLoosenedAlready,
            page.total > 0, page.total < size
        else { return }
        let closest = try context.closest(to: matches, for: request)
        let shown = Set(ids)
        let others = try Ranker(evaluator: context.evaluator, evaluation: closest.evaluation).results(0..<size)
            .filter { !shown.contains($0.id) }
        page.related = try rows(Array(others.prefix(size - page.total)), of: closest)
        page.meaning = closest.meaning == .ranked(waiting: 0) && page.related.isEmpty ? .unused : closest.meaning
    }

    private func rows(_ results: [Ranker.Ranked], of matches: Matches) throws -> [ResultRow] {
        guard !results.isEmpty else { return [] }
        let maker = try RowMaker(results, of: matches, explains: request.explains, by: context.evaluator)
        return try results.map { result in
            guard let entry = try context.journal.entryIfPresent(result.id) else { throw IndexError.damaged }
            return maker.row(for: entry, maySkim: request.isTyping)
        }
    }
}
