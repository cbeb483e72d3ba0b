import DaybookText

/// SentencePiece's unigram tokenizer. Each word is cut into the pieces whose scores have the highest sum.
struct Unigram {
    /// The best way found to reach some offset in a word.
    private struct Path {
        var score: Double = -.infinity
        var lastToken: Int32 = 0
        var lastStart: Int = 0
    }

    /// Stands for the space before a word.
    static let wordMark: [UInt8] = Array("▁".utf8)

    let pieces: PieceTable
    let scores: UnsafeBufferPointer<Float>
    let characterMap: CharacterMap
    let shape: ModelShape

    func tokens(of text: String) -> [Int32] {
        let normalized = characterMap.applied(to: Array((shape.lowercases ? text.lowercased() : text).utf8))
        return normalized.split(separator: UInt8(ascii: " ")).flatMap { tokens(ofWord: Self.wordMark + $0) }
    }

    /// Viterbi's algorithm.
    private func tokens(ofWord word: [UInt8]) -> [Int32] {
        var best = [Path](repeating: Path(), count: word.count + 1)
        best[0].score = 0
        for start in word.indices where !word[start].continuesScalar {
            func offer(_ token: Int32, to end: Int, scoring score: Float) {
                let path = Path(score: best[start].score + Double(score), lastToken: token, lastStart: start)
                if path.score > best[end].score { best[end] = path }
            }
            let endOfCharacter = word[(start + 1)...].firstIndex { !$0.continuesScalar } ?? word.count
            var isCharacterKnown = false
            pieces.eachPiece(in: word, at: start) { token, end in
                offer(token, to: end, scoring: scores[Int(token)])
                if end == endOfCharacter { isCharacterKnown = true }
            }
            if !isCharacterKnown { offer(shape.unknownToken, to: endOfCharacter, scoring: shape.unknownScore) }
        }
        var reversed: [Int32] = []
        var end = word.count
        while end > 0 {
            let continuesUnknown = best[end].lastToken == shape.unknownToken && reversed.last == shape.unknownToken
            if !continuesUnknown { reversed.append(best[end].lastToken) }
            end = best[end].lastStart
        }
        return reversed.reversed()
    }
}
