import DaybookEmbedding
import DaybookIndex
import DaybookSystem

/// How near an entry is to a probe, on the scale of `Probe.nearness`.
package struct Neighbour {
    package let id: Int
    /// What entries are ranked by.
    package let score: Float
    /// That of each of its passages. There is at least one.
    package let passageScores: [Float]
    let vectors: EntryVectors

    var peak: Float { passageScores.max() ?? 0 }

    /// In the body's UTF-8. Nil for the title.
    package func range(ofPassage index: Int) -> Range<Int>? {
        let range = vectors.passages[index].range
        return range.isEmpty ? nil : range
    }
}

extension Neighbour {
    /// Nil for an entry with no text.
    ///
    /// An incident may fill one passage, run over two, or be the subject of the whole day. The sum of several passages'
    /// vectors stands in for the vector of their joined text, so all three are scored with nothing more embedded.
    init?(id: Int, _ vectors: EntryVectors, to probe: Probe, kernels: Kernels) {
        let passages = vectors.passages
        let cosines = passages.map { $0.step * kernels.dot(probe.vector, $0.bytes) }
        let singles = cosines.map(probe.nearness)
        let merits = zip(singles, passages).map { $0 - Self.costOfBrevity(of: $1) }
        guard let best = merits.max(), let last = merits.last else { return nil }
        let bestPair = passages.indices.dropLast().reduce(last) { best, index in
            max(best, probe.nearness((cosines[index] + cosines[index + 1]) / passages[index].lengthWithNext))
        }
        let whole = probe.nearness(cosines.reduce(0, +) / vectors.lengthOfSum)
        let score =
            switch probe.subject {
            case .wholeEntry: whole
            case .incident: Tuning.passage * best + Tuning.pair * bestPair + Tuning.whole * whole
            }
        guard score.isFinite else { return nil }
        self.init(id: id, score: score, passageScores: singles, vectors: vectors)
    }

    private static func costOfBrevity(of passage: EntryVectors.Passage) -> Float {
        let tokens = max(passage.tokenCount, 1)
        guard tokens < Tuning.tokensOfFullPassage else { return 0 }
        return Tuning.costOfBrevity * Maths.log(Float(Tuning.tokensOfFullPassage) / Float(tokens))
    }
}
