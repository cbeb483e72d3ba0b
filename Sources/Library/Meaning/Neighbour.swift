import DaybookEmbedding
import DaybookIndex

/// How near an entry is to a probe, on the scale of `Probe.nearness`.
package struct Neighbour: Equatable, Sendable {
    package let id: Int
    /// What entries are ranked by.
    package let score: Float
    /// That of its nearest passage alone.
    package let peak: Float
    /// That passage, in the body's UTF-8. Nil if it is the title.
    package let passage: Range<Int>?
}

extension Neighbour {
    /// Nil for an entry with no text.
    ///
    /// An incident may fill one passage, run over two, or be the subject of the whole day. The sum of several passages'
    /// vectors stands in for the vector of their joined text, so all three are scored with nothing more embedded.
    init?(id: Int, _ vectors: EntryVectors, to probe: Probe, kernels: Kernels) {
        let passages = vectors.passages
        let cosines = passages.map { $0.step * kernels.dot(probe.vector, $0.bytes) }
        guard let best = cosines.indices.max(by: { cosines[$0] < cosines[$1] }) else { return nil }
        let bestPair = passages.indices.dropLast().map { (cosines[$0] + cosines[$0 + 1]) / passages[$0].lengthWithNext }
        let whole = cosines.reduce(0, +) / vectors.lengthOfSum
        let blend =
            switch probe.subject {
            case .wholeEntry: whole
            case .incident:
                Tuning.passage * cosines[best] + Tuning.pair * max(bestPair.max() ?? -1, cosines[cosines.count - 1])
                    + Tuning.whole * whole
            }
        guard blend.isFinite else { return nil }
        let range = passages[best].range
        self.init(
            id: id, score: probe.nearness(blend), peak: probe.nearness(cosines[best]),
            passage: range.isEmpty ? nil : range)
    }
}
