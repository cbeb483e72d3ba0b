/// The parameters of search by meaning. One set serves every model and journal; docs/quality.md says how it was measured.
enum Tuning {
    /// The shares in an entry's score of its best passage, its best two in a row, and all of them together.
    static let passage: Float = 0.42
    static let pair: Float = 0.42
    static let whole: Float = 0.16

    /// A passage of a few words is near to all sorts of things. With fewer different tokens than this it loses so much
    /// for each factor of e.
    static let tokensOfFullPassage: Int = 30
    static let costOfBrevity: Float = 0.04

    /// How many entries the signs pick to be scored by their vectors.
    static let candidates: Int = 300
    /// How many more they pick from a remembered period.
    static let preferredCandidates: Int = 100

    /// A token earns nothing for another below this range, and all above it.
    static let cosinesOfRelatedTokens: ClosedRange<Float> = 0.15...0.45
    static let cosineOfSameToken: Float = 0.95
    /// The share that it earns for one in the passage before or after.
    static let creditNextDoor: Float = 0.8
    static let mostTokensCovered: Int = 48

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
    /// A misspelling seldom has pieces as long as this.
    static let bytesPerPieceOfKnownWord: Float = 4.5
}
