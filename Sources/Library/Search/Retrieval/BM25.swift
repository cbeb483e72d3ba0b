import DaybookSystem

/// The BM25 formula, for one journal.
struct BM25 {
    private let entryCount: Float
    /// An entry's damping is `k1 × (1 − b + b × length ÷ average length)`, kept here as a line.
    private let baseDamping: Float
    private let dampingPerWord: Float

    init(entryCount: Int, averageLength: Float) {
        self.entryCount = Float(entryCount)
        baseDamping = Tuning.k1 * (1 - Tuning.b)
        dampingPerWord = Tuning.k1 * Tuning.b / averageLength
    }

    /// An inverse document frequency that stays positive even for a word that every entry has.
    func idf(_ share: Share) -> Float {
        let with = entryCount * share.fraction
        let without = entryCount * (1 - share.fraction)
        return Maths.log1p((without + 0.5) / (with + 0.5))
    }

    /// The curve `f ÷ (f + damping)` rises from 0 towards 1 with the frequency f. This is how far up it `frequency`
    /// more occurrences take an entry that has `earlier` already.
    @inline(__always)
    func gain(frequency: Float, after earlier: Float, length: Float) -> Float {
        let damping = baseDamping + dampingPerWord * length
        let before = damping + earlier
        return damping * frequency / (before * (before + frequency))
    }
}
