/// The parameters of search by meaning. One set serves every model and journal; docs/meaning.md says how it was measured.
enum Tuning {
    /// The shares in an entry's score of its best passage, its best two in a row, and all of them together.
    static let passage: Float = 0.42
    static let pair: Float = 0.42
    static let whole: Float = 0.16

    /// How many entries the signs pick to be scored by their vectors.
    static let candidates: Int = 300

    /// How near the nearest passage must be for anything to be found. Chance alone brings one nearer among many, so the
    /// bar rises with the logarithm of their number.
    static let leastNearness: Float = 0.11
    static let nearnessByChance: Float = 0.016
    /// How near any other entry must be, as a share of that passage's nearness.
    static let leastShareOfNearest: Float = 0.6

    /// A model cuts real words into pieces of at least this many bytes, and gibberish into crumbs.
    static let bytesPerPieceOfWords: Float = 3.5
    /// What each byte less adds to the bar.
    static let doubtPerByte: Float = 0.25
}
