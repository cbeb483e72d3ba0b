/// What a plan found. Ranking and highlighting read this, and the plan stays as it was made.
struct Evaluation {
    let plan: Plan
    private(set) var hits: Hits
    /// Whether the scores come from more than the plan's words, and so are final.
    private(set) var isFused: Bool = false
    private let weights: [ObjectIdentifier: WordWeight]

    init(plan: Plan, hits: Hits, weights: [ObjectIdentifier: WordWeight]) {
        self.plan = plan
        self.hits = hits
        self.weights = weights
    }

    /// Rising.
    var ids: [Int] { hits.ids }
    var count: Int { hits.count }
    var isEmpty: Bool { hits.isEmpty }

    func weight(of word: QueryWord) -> WordWeight { weights[ObjectIdentifier(word)] ?? WordWeight() }
    func idf(of word: QueryWord) -> Float { weight(of: word).idf }

    /// The same words to highlight, with entries and scores from another source.
    func fused(_ hits: Hits) -> Evaluation {
        var fused = self
        fused.hits = hits
        fused.isFused = true
        return fused
    }
}
