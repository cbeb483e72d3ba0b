import DaybookEmbedding
import DaybookIndex
import DaybookSystem

/// A journal's vectors and their model, for the length of one transaction.
package struct VectorSpace {
    package struct Neighbourhood {
        /// Every entry that was scored, the nearest first.
        package let scored: [Neighbour]
        /// Those that are near enough to be shown on the strength of meaning alone.
        package let near: Set<Int>
    }

    let embedder: Embedder
    let index: VectorIndex
    /// Nil if no stored vector is of use.
    let state: VectorIndex.State?
    /// The entries whose stored vectors, if they have any, are those of another text.
    let outdated: Set<Int>
    let unsaved: [Int: EntryVectors]

    /// How many entries meaning cannot find yet.
    package func waiting() throws -> Int {
        try outdated.count { try unsaved[$0] == nil && index.contains($0) }
    }

    /// For a description, entries to resemble, or both. Nil if there is no text in any of them.
    package func probe(describing text: String, like ids: [Int]) throws -> Probe? {
        var parts: [[Float]] = []
        for id in ids {
            guard let vectors = try vectors(of: id) else { throw MeaningError.notEmbedded(id: id) }
            if !vectors.passages.isEmpty { parts.append([Float](sumOf: vectors.passages.map(\.vector)).normalized) }
        }
        if !text.isEmpty { parts.append(try embedder.vector(of: text)) }
        guard !parts.isEmpty else { return nil }
        var probe = Probe(
            ids.isEmpty ? .incident : .wholeEntry, vector: [Float](sumOf: parts).normalized,
            background: try state?.background ?? AnyText.vector(by: embedder))
        probe.tokens = embedder.model.wordPieces(of: text)
        if ids.isEmpty {
            probe.doubt =
                Tuning.doubtPerByte * max(Tuning.bytesPerPieceOfWords - embedder.model.bytesPerPiece(of: text), 0)
        }
        return probe
    }

    /// Scores the entries nearest to the probe among the `allowed`, whose ids rise, and the `favourites` of another
    /// ranking.
    package func neighbourhood(of probe: Probe, among allowed: [Int]?, favourites: [Int]) throws -> Neighbourhood {
        var scan = SignScan(allowed: allowed, outdated: outdated)
        if let state { try scan.run(over: index, for: probe.vector, centre: state.centre) }
        let fresh = allowed.map { $0.filter { unsaved[$0] != nil } } ?? Array(unsaved.keys)
        let kernels = Kernels.fastest
        let scored = try Set(scan.nearest(Tuning.candidates) + favourites + fresh).sorted()
            .compactMap { id in try vectors(of: id).flatMap { Neighbour(id: id, $0, to: probe, kernels: kernels) } }
            .sorted { ($0.score, $0.id) > ($1.score, $1.id) }

        let nearest = scored.map(\.peak).max() ?? 0
        let byChance = Tuning.nearnessByChance * Maths.log(Float(scan.passages + fresh.count + 1))
        guard nearest >= Tuning.leastNearness + byChance + probe.doubt else {
            return Neighbourhood(scored: scored, near: [])
        }
        let near = scored.filter { $0.peak >= Tuning.leastShareOfNearest * nearest }
        return Neighbourhood(scored: scored, near: Set(near.map(\.id)))
    }

    /// For each passage of each entry, the share of the description that it has words for.
    package func coverage(of probe: Probe, in neighbours: [Neighbour]) -> [[Float]] {
        var coverage = Coverage(of: probe.tokens, in: embedder.model)
        return coverage.shares(in: neighbours.map(\.vectors))
    }

    /// Nil for an entry that waits.
    private func vectors(of id: Int) throws -> EntryVectors? {
        if let vectors = unsaved[id] { return vectors }
        guard let state, !outdated.contains(id) else { return nil }
        guard let vectors = try index.vectors(of: id, width: state.width) else { throw MeaningError.damagedVectors }
        return vectors
    }
}
