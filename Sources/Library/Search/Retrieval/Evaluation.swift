/// What one word of a plan earned.
struct WordScores {
    let idf: Float
    /// It covers every result that has the word.
    let hits: Hits
}

/// What a plan found. Ranking and highlighting read this, and the plan stays as it was made.
struct Evaluation {
    let plan: Plan
    private(set) var hits: Hits
    /// Whether the scores come from more than the plan's words, and so are final.
    private(set) var isFused: Bool = false
    private let words: [ObjectIdentifier: WordScores]

    init(plan: Plan, hits: Hits, words: [ObjectIdentifier: WordScores]) {
        self.plan = plan
        self.hits = hits
        self.words = words
    }

    /// Rising.
    var ids: [Int] { hits.ids }
    var count: Int { hits.count }
    var isEmpty: Bool { hits.isEmpty }

    func idf(of word: QueryWord) -> Float { words[ObjectIdentifier(word)]?.idf ?? 0 }
    func scores(of word: QueryWord) -> Hits { words[ObjectIdentifier(word)]?.hits ?? Hits() }

    /// The same words to highlight, with entries and scores from another source.
    func fused(_ hits: Hits) -> Evaluation {
        var fused = self
        fused.hits = hits
        fused.isFused = true
        return fused
    }
}
