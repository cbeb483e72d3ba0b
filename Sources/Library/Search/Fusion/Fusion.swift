import DaybookMeaning
import DaybookSystem

/// Joins a ranking by words and one by meaning, by adding scores. Neither is stretched to a fixed range, so a side that
/// has found little says little. docs/meaning.md says how the weights were measured.
struct Fusion {
    /// How many of the best by words are scored by meaning too.
    static let depth: Int = 200
    /// How many of the best are then compared with the description token by token.
    private static let finalists: Int = 40

    private static let weightOfNearness: Float = 2.8
    private static let weightOfCoverage: Float = 0.8
    /// What a word earns that only one entry has, and what all words together may, however long the query.
    private static let weightOfRareWord: Float = 0.27
    private static let mostForWords: Float = 0.6

    struct Score {
        var words: Float = 0
        var meaning: Float = 0
        var coverage: Float = 0

        var total: Float { words + meaning + coverage }

        var parts: [ScorePart] {
            zip(["words", "meaning", "coverage"], [words, meaning, coverage])
                .filter { $1 > 0 }.map { ScorePart(name: $0, score: Double($1)) }
        }
    }

    private(set) var scores: [Int: Score] = [:]
    /// What to show of the entries that were scored by meaning.
    private(set) var passages: [Int: Range<Int>] = [:]
    private let neighbours: [Neighbour]

    /// Both lists have their best first. `entries` is the number in the journal.
    init(byWords: [Ranker.Ranked], byMeaning neighbours: [Neighbour], entries: Int) {
        self.neighbours = neighbours
        let scoreOfRareWord = Maths.log1p(Float(max(entries, 1)))
        let bestByWords = max(byWords.first?.score ?? 0, 1e-6)
        let wordWeight = min(Self.weightOfRareWord / scoreOfRareWord, Self.mostForWords / bestByWords)
        for result in byWords { scores[result.id] = Score(words: wordWeight * result.score) }

        // An entry that was not scored by meaning is taken to be as far as the last that was.
        let floor = neighbours.prefix(Self.depth).last?.score ?? 0
        for neighbour in neighbours {
            scores[neighbour.id, default: Score()].meaning = Self.weightOfNearness * max(neighbour.score - floor, 0)
            show(neighbour, byBestOf: neighbour.passageScores)
        }
    }

    /// `coverage` gives, for each passage of each finalist, the share of the description that it has words for.
    mutating func addCoverage(_ coverage: (_ finalists: [Neighbour]) -> [[Float]]) {
        let finalists = neighbours.map { (neighbour: $0, score: scores[$0.id]?.total ?? 0) }
            .sorted { $0.score > $1.score }.prefix(Self.finalists).map(\.neighbour)
        for (finalist, shares) in zip(finalists, coverage(finalists)) {
            scores[finalist.id]?.coverage = Self.weightOfCoverage * (shares.max() ?? 0)
            let merits = zip(finalist.passageScores, shares).map { nearness, share in
                Self.weightOfNearness * nearness + Self.weightOfCoverage * share
            }
            show(finalist, byBestOf: merits)
        }
    }

    private mutating func show(_ neighbour: Neighbour, byBestOf merits: [Float]) {
        passages[neighbour.id] = merits.indices.max { merits[$0] < merits[$1] }.flatMap(neighbour.range)
    }
}
