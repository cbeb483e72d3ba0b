import DaybookModel

/// Turns ranked entries into rows. Once made it reads no index, so it may outlive the transaction.
struct RowMaker {
    private let highlighter: Highlighter
    private let scores: [Int: Float]
    private let passages: [Int: Range<Int>]
    /// For each word that a result may lack, the results that have it.
    private let holders: [(word: String, ids: Set<Int>)]
    /// Empty unless scores are to be explained.
    private let parts: [Candidates.NamedScores]

    init(_ results: [Ranked], of candidates: Candidates, explains: Bool, by evaluator: Evaluator) throws {
        let evaluation = candidates.evaluation
        let ids = results.map(\.id).sorted()
        highlighter = Highlighter(evaluation, fileTexts: evaluator.journal.fileTexts)
        scores = Dictionary(results.map { ($0.id, $0.score) }) { first, _ in first }
        passages = candidates.passages
        holders = try candidates.optionalWords.map { ($0.reading, Set(try evaluator.ids($0, among: ids))) }
        let words = explains && !candidates.areWordsWeighted ? evaluation.plan.wanted : []
        let ofWords = try words.map {
            Candidates.NamedScores(name: $0.label, scores: try evaluator.scores(of: $0, in: evaluation, among: ids))
        }
        parts = explains ? ofWords + candidates.added : []
    }

    func row(for entry: Entry, maySkim: Bool = false) -> ResultRow {
        var row = highlighter.row(
            for: entry, score: Double(scores[entry.id] ?? 0), passage: passages[entry.id], maySkim: maySkim)
        row.missing = holders.filter { !$0.ids.contains(entry.id) }.map(\.word)
        row.scoreParts = parts.compactMap { part in
            guard let score = part.scores.score(of: entry.id), score > 0 else { return nil }
            return ScorePart(name: part.name, score: Double(score))
        }
        return row
    }
}
