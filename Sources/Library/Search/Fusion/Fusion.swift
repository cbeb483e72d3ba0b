import DaybookMeaning

/// Joins a ranking by words and one by meaning. Each side's best scores are stretched to run from 0 to 1, and added.
/// Ranks alone would forget that one entry is far ahead of the rest.
struct Fusion {
    /// How many of each side's best are above zero.
    static let depth: Int = 200
    private static let shareOfMeaning: Float = 0.6

    private struct Scale {
        private let floor: Float
        private let span: Float

        /// The best score first.
        init(_ scores: [Float]) {
            floor = scores.count > Fusion.depth ? scores[Fusion.depth] : 0
            span = max((scores.first ?? 0) - floor, 1e-6)
        }

        func callAsFunction(_ score: Float) -> Float { max(score - floor, 0) / span }
    }

    let hits: Hits
    /// For the entries that owe more to meaning than to words.
    let passages: [Int: Range<Int>]

    /// `wordHits` are all the entries that words found, and `bestByWords` the first of them in order.
    init(wordHits: [Int], bestByWords: [Ranker.Ranked], neighbourhood: VectorSpace.Neighbourhood) {
        let wordScale = Scale(bestByWords.map(\.score))
        let meaningScale = Scale(neighbourhood.scored.map(\.score))
        var scores: [Int: Float] = [:]
        var passages: [Int: Range<Int>] = [:]
        for result in bestByWords { scores[result.id] = (1 - Self.shareOfMeaning) * wordScale(result.score) }
        for neighbour in neighbourhood.scored {
            let byWords = scores[neighbour.id] ?? 0
            let byMeaning = Self.shareOfMeaning * meaningScale(neighbour.score)
            scores[neighbour.id] = byWords + byMeaning
            if byMeaning >= byWords { passages[neighbour.id] = neighbour.passage }
        }
        let ids = Hits(ids: wordHits).union(Hits(ids: neighbourhood.near.sorted())).ids
        hits = Hits(ids: ids, scores: ids.map { scores[$0] ?? 0 })
        self.passages = passages
    }
}
