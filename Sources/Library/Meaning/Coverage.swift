import DaybookEmbedding
import DaybookIndex
import DaybookSystem

/// The last stage of a search, for the few best entries: how much of the description does each passage have a word for?
///
/// One vector blurs a description, so that an entry about only half of it can come first. Here each token of the
/// description looks for the token most like it in the passage, and rare tokens count for most.
struct Coverage {
    private let wanted: Int
    private let likeness: TokenLikeness
    /// For each token met so far, where its row of `cosines` starts.
    private var rows: [Int32: Int] = [:]
    private var cosines: [Float] = []

    init(of tokens: [Int32], in model: EmbeddingModel) {
        let tokens = Array(tokens.prefix(Tuning.mostTokensCovered))
        wanted = tokens.count
        likeness = TokenLikeness(to: tokens, in: model)
    }

    /// For each passage of each entry, from 0 to 1.
    mutating func shares(in entries: [EntryVectors]) -> [[Float]] {
        let best = entries.map { $0.passages.map { bestCosines(in: $0) } }
        let weights = weights(among: Array(best.joined()))
        return best.map { passages in
            let credits = passages.map { $0.map(Self.credit) }
            return credits.indices.map { index in
                let before = credits[max(index - 1, 0)]
                let after = credits[min(index + 1, credits.count - 1)]
                return (0..<wanted).reduce(0) { sum, token in
                    let nextDoor = Tuning.creditNextDoor * max(before[token], after[token])
                    return sum + weights[token] * max(credits[index][token], nextDoor)
                }
            }
        }
    }

    /// For each wanted token, its cosine with the passage's token that is most like it.
    private mutating func bestCosines(in passage: EntryVectors.Passage) -> [Float] {
        var best = [Float](repeating: 0, count: wanted)
        for token in passage.tokens {
            let row = rows[token] ?? cosines.count
            if row == cosines.count {
                rows[token] = row
                likeness.appendCosines(with: Int(token), to: &cosines)
            }
            for index in 0..<wanted { best[index] = max(best[index], cosines[row + index]) }
        }
        return best
    }

    /// They sum to 1. A token's is the square of its inverse frequency among these passages.
    private func weights(among passages: [[Float]]) -> [Float] {
        let weights = (0..<wanted).map { token in
            let holders = passages.count { $0[token] > Tuning.cosineOfSameToken }
            let rarity = Maths.log1p(Float(passages.count) / Float(holders + 3))
            return rarity * rarity
        }
        let total = max(weights.reduce(0, +), .leastNormalMagnitude)
        return weights.map { $0 / total }
    }

    private static func credit(for cosine: Float) -> Float {
        let range = Tuning.cosinesOfRelatedTokens
        return min(max((cosine - range.lowerBound) / (range.upperBound - range.lowerBound), 0), 1)
    }
}
