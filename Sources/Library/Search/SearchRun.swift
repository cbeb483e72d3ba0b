import DaybookIndex
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookSystem
import DaybookText

/// One search from its plan to its hits, inside one transaction.
struct SearchRun {
    private(set) var plan: Plan
    private(set) var hits: Hits
    private let request: SearchRequest
    private let journal: Journal
    private let evaluator: Evaluator
    private var widening: Widening = Widening()
    /// The words that a result may lack, once the search has been relaxed.
    private var optionalWords: [Plan] = []

    init(_ request: SearchRequest, in index: IndexSnapshot, by search: JournalSearch, widening mayWiden: Bool) throws {
        self.request = request
        journal = search.journal
        evaluator = Evaluator(index: index, journal: journal, isCancelled: search.isCancelled)
        let expander = WordExpander(vocabulary: index.vocabulary, languages: try journal.languages())
        plan = try Planner(request: request, expander: expander).plan(clock: journal.clock)
        hits = try evaluator.hits(plan)
        if hits.isEmpty { try index.verifyCensus() }
        if hits.isEmpty && mayWiden && !request.isExact {
            try widen(with: Widener(expander: expander, evaluator: evaluator))
        }
    }

    func ranked(_ range: Range<Int>) throws -> [Ranker.Ranked] {
        try Ranker(evaluator: evaluator, plan: plan, hits: hits).results(range, sort: request.sort)
    }

    func page(_ range: Range<Int>) throws -> ResultPage {
        let highlighter = Highlighter(plan)
        let optionalHits = try optionalWords.map(evaluator.hits)
        let rows = try ranked(range).map { result in
            guard let entry = try journal.entryIfPresent(result.id) else { throw Problem.damagedIndex }
            var row = highlighter.row(for: entry, score: Double(result.score))
            row.missing = zip(optionalWords, optionalHits).filter { $1.value(of: result.id) == nil }.map(\.0.reading)
            if request.explains { row.scoreParts = scoreParts(of: result) }
            return row
        }
        let isForOneDay = plan.wantedFilters.contains { if case .dayOfYear = $0 { true } else { false } }
        return ResultPage(
            total: hits.count, offset: range.lowerBound, rows: rows, widening: widening,
            explanation: request.explains ? try explanation() : nil,
            thisYear: isForOneDay ? journal.clock.today.year : nil)
    }

    private mutating func widen(with widener: Widener) throws {
        let repaired = try widener.repairUnknownWords(in: plan)
        var divided: [Widening.Correction] = []
        plan = try widener.divideUnknownWords(in: plan, corrections: &divided)
        if !repaired.isEmpty || !divided.isEmpty { hits = try evaluator.hits(plan) }
        let (relaxedPlans, words) = widener.relax(plan)
        for relaxed in relaxedPlans where hits.isEmpty {
            hits = try evaluator.hits(relaxed)
            if !hits.isEmpty { (plan, optionalWords) = (relaxed, words) }
        }
        guard !hits.isEmpty else { return }
        let corrections = try repaired.compactMap { try widener.correction(of: $0, shownIn: hits) }
        widening = Widening(corrections: corrections + divided, isPartial: !optionalWords.isEmpty)
    }

    private func scoreParts(of result: Ranker.Ranked) -> [ScorePart] {
        plan.wanted.compactMap { word in
            word.scores.value(of: result.id).map { ScorePart(name: word.label, score: Double($0)) }
        }
            + (result.proximity > 0 ? [ScorePart(name: "proximity", score: Double(result.proximity))] : [])
    }

    private func explanation() throws -> Explanation {
        let words = try plan.wanted.map { sought in
            let expansions = sought.expansions.map { expansion in
                let slots = expansion.slots.map { $0.map { String(utf8: $0) } }
                return Explanation.Expansion(
                    kind: expansion.kind.rawValue,
                    weight: Double(expansion.weight * sought.emphasis),
                    terms: slots.count == 1
                        ? slots[0] : [slots.map { $0.joined(separator: "/") }.joined(separator: " ")])
            }
            return Explanation.Word(
                typed: sought.label, entries: try evaluator.hits(sought).count, rarity: Double(sought.rarity),
                expansions: expansions)
        }
        return Explanation(reading: plan.reading, words: words)
    }
}
