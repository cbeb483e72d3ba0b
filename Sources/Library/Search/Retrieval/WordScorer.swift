import DaybookIndex

/// What scoring learnt about a word. With it the same scores can be given again, for fewer entries.
struct WordWeight {
    /// The entry in which a repair scored best, and where it stood on BM25's curve.
    struct Leader {
        let id: Int
        let gain: Float
    }

    var idf: Float = 0
    /// Whether any entry that was looked at has it.
    var isFound: Bool = false
    /// By the expansion's index.
    var leaders: [Leader?] = []
}

/// Scores one word of a query by BM25, with its expansions laid one on another, the heaviest first. Each earns its
/// weight times what its occurrences add to those before. So longer words, however many, earn only their weight's share.
struct WordScorer {
    private let terms: TermSource
    private let lengths: PackedColumn
    private let bm25: BM25

    init(_ terms: TermSource, wordCount: Int) {
        self.terms = terms
        lengths = terms.memory.lengths
        // The stored lengths are one more than the words.
        let averageLength = Float(wordCount) / Float(max(terms.entryCount, 1)) + 1
        bm25 = BM25(entryCount: terms.entryCount, averageLength: averageLength)
    }

    /// With `candidates` only those entries are scored, but idf is still that of the whole journal.
    func score(_ word: QueryWord, among candidates: EntrySet?, weight: inout WordWeight) throws -> Hits {
        let occurrences = try terms.occurrences(of: word, among: candidates)
        let wordShare = Self.share(ofSameWordAmong: word.expansions, occurrences)
        let heaviestShare = occurrences.first { !$0.share.isNone }?.share ?? Share()
        weight.idf = bm25.idf(wordShare.isNone ? heaviestShare : wordShare)
        if weight.leaders.isEmpty { weight.leaders = word.expansions.map { _ in nil } }

        var scores = Hits()
        var earlier = Hits()
        let present = occurrences.indices.filter { !occurrences[$0].frequencies.isEmpty }
        for index in present {
            let expansion = word.expansions[index]
            let frequencies = occurrences[index].frequencies
            let idf = expansion.isSameWord ? weight.idf : bm25.idf(wordShare.or(occurrences[index].share))
            var gains = try gains(of: frequencies, after: earlier)
            if expansion.kind == .repair { Self.level(&gains, leader: &weight.leaders[index]) }
            let scale = word.emphasis * expansion.weight * idf * (Tuning.k1 + 1)
            gains.scores.withUnsafeMutableBufferPointer { for offset in $0.indices { $0[offset] *= scale } }
            scores = scores.union(gains)
            if index != present.last { earlier = earlier.union(frequencies) }
        }
        weight.isFound = !scores.isEmpty
        return scores
    }

    private static func share(ofSameWordAmong expansions: [Expansion], _ occurrences: [Occurrences]) -> Share {
        var share = Share()
        for index in expansions.indices where expansions[index].isSameWord {
            share = share.or(occurrences[index].share)
        }
        return share
    }

    private func gains(of frequencies: Hits, after earlier: Hits) throws -> Hits {
        let bm25 = bm25
        var gains = try lengths.map(frequencies.ids) { Float(UInt32(truncatingIfNeeded: $1)) }
        // Without bounds checks this loop becomes vector instructions.
        @inline(__always)
        func turnLengthsIntoGains(after before: (_ offset: Int) -> Float) {
            gains.withUnsafeMutableBufferPointer { gains in
                frequencies.scores.withUnsafeBufferPointer { counts in
                    for offset in gains.indices {
                        gains[offset] = bm25.gain(
                            frequency: counts[offset], after: before(offset), length: gains[offset])
                    }
                }
            }
        }
        if earlier.isEmpty {
            turnLengthsIntoGains { _ in 0 }
        } else {
            frequencies.scores(in: earlier).withUnsafeBufferPointer { before in turnLengthsIntoGains { before[$0] } }
        }
        return Hits(ids: frequencies.ids, scores: gains)
    }

    /// Puts the best entry of every repair at one height, a little ahead of the rest of all repairs. Otherwise a common
    /// word would crowd a rare one off the page.
    private static func level(_ gains: inout Hits, leader: inout WordWeight.Leader?) {
        if leader == nil, let best = gains.scores.indices.max(by: { gains.scores[$0] < gains.scores[$1] }) {
            leader = WordWeight.Leader(id: gains.ids[best], gain: gains.scores[best])
        }
        guard let leader, leader.gain > 0 else { return }
        for offset in gains.scores.indices {
            let lead = gains.ids[offset] == leader.id ? Tuning.bestOfRepair : 1
            gains.scores[offset] *= lead * Tuning.repairs / leader.gain
        }
    }
}
