import DaybookModel

/// Turns ranked entries into rows. Once made it reads no index, so it may outlive the transaction.
struct RowMaker {
    private let matches: Matches
    private let highlighter: Highlighter
    private let results: [Int: Ranker.Ranked]
    /// For each optional word, the results that have it.
    private let holders: [Set<Int>]
    /// For each word, what it earned, if scores are to be explained.
    private let parts: [(name: String, hits: Hits)]?

    init(_ results: [Ranker.Ranked], of matches: Matches, explains: Bool, by evaluator: Evaluator) throws {
        let evaluation = matches.evaluation
        let ids = results.map(\.id).sorted()
        self.matches = matches
        self.results = Dictionary(results.map { ($0.id, $0) }) { first, _ in first }
        highlighter = Highlighter(evaluation)
        holders = try matches.optionalWords.map { Set(try evaluator.ids($0, among: ids)) }
        parts =
            explains
            ? try evaluation.plan.wanted.map { ($0.label, try evaluator.scores(of: $0, in: evaluation, among: ids)) }
            : nil
    }

    func row(for entry: Entry, maySkim: Bool = false) -> ResultRow {
        let result = results[entry.id] ?? Ranker.Ranked(id: entry.id, score: 0)
        var row = highlighter.row(
            for: entry, score: Double(result.score), passage: matches.passages[entry.id], maySkim: maySkim)
        row.missing = zip(matches.optionalWords, holders).filter { !$1.contains(entry.id) }.map(\.0.reading)
        guard let parts else { return row }
        if let fusedParts = matches.scoreParts(entry.id) {
            row.scoreParts = fusedParts
            return row
        }
        row.scoreParts = parts.compactMap { name, hits in
            hits.score(of: entry.id).map { ScorePart(name: name, score: Double($0)) }
        }
        if result.proximity > 0 { row.scoreParts.append(ScorePart(name: "proximity", score: Double(result.proximity))) }
        return row
    }
}
