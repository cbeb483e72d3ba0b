/// The ranking's parameters. One set serves every language; docs/quality.md says how it was measured.
enum Tuning {
    /// BM25: how soon more occurrences stop counting, and how much an entry's length counts against it.
    static let k1: Float = 1.2
    static let b: Float = 0.75

    /// Where a repair's best entry stands on BM25's curve, and its lead over the second.
    static let repairs: Float = 0.85
    static let bestOfRepair: Float = 1.04

    /// How many of the best are scored for proximity. It is fixed, so that page size never changes the order.
    static let proximityCandidates: Int = 100
    static let proximity: Float = 0.4
    static let proximityDecay: Float = 0.3
    static let nearWords: Int = 10

    /// How many of the best by words are scored by meaning too, and how many of the best then by coverage.
    static let scoredByMeaning: Int = 200
    static let scoredByCoverage: Int = 40
    /// The weights of those two scores.
    static let nearness: Float = 2.8
    static let coverage: Float = 0.8
    /// Beside them, what a word earns that only one entry has, and what all words together may.
    static let rareWord: Float = 0.27
    static let mostForWords: Float = 0.6

    /// With fewer full matches than this, several words are ranked as a description.
    static let fewMatches: Int = 10
    /// An entry is close if it is within this of the best by words and meaning, or has this share of the best by words.
    static let closeMargin: Float = 0.4
    static let closeShare: Float = 0.6
    /// The same for "when did I first" and "last", where the least close entry may well be the answer that is given.
    static let closeMarginOfQuestion: Float = 0.25
    static let closeShareOfQuestion: Float = 0.8
    /// Nothing is close unless some passage earns this much for its nearness and its coverage. Chance brings a better
    /// one among many, so the bar rises through this range by so much for each factor of e in the number of entries.
    static let leastFit: ClosedRange<Float> = 0.5...1.2
    static let fitByChance: Float = 0.09
    /// Where more than this share of the journal is about as close as the best, the bar is so many times as high.
    static let shareOfCrowd: Float = 0.2
    static let fitInCrowd: Float = 2

    /// What an entry earns for being in a remembered period, and for being near it. The second halves at a distance of
    /// the period's length, or of so many days if that is more.
    static let inPeriod: Float = 0.4
    static let nearPeriod: Float = 0.8
    static let leastReachOfTime: Float = 30
    static let latestOccurrence: Float = 0.1
    /// What those are multiplied by, for each point of the best score by words alone. Among full matches, the period
    /// comes first whatever the words earn.
    static let timeAmongFullMatches: Float = 2.5
    static let timeAmongPartialMatches: Float = 1
    /// The same beside meaning, and the share of it for a time that recurs, and for one that may be no time at all.
    static let timeBesideMeaning: Float = 1
    static let recurringTime: Float = 0.35
    static let doubtfulTime: Float = 0.2
    /// An entry that says "last March" need not be about the March that is meant, so it earns only this share.
    static let mentionOfDefiniteTime: Float = 0.15
    /// A mention counts in full if its words are at least this rare: in one entry of seven.
    static let rarityOfTellingMention: Float = 2
    /// How many entries of the period, and of so many days around it, are scored by meaning for their words' sake.
    static let scoredInPeriod: Int = 100
    static let daysAroundPeriod: Int = 14

    /// The lowest places for the best entry that has a rare word, and for the best that has a time's words as typed.
    static let placeOfRareWord: Int = 3
    static let placeOfMention: Int = 5
    /// A word has that place in a query of up to so many words, if no more than so many entries have it.
    static let mostWordsForRareWord: Int = 3
    static let mostHoldersOfRareWord: Int = 3
    /// The share of a score that is sure to outlast rounding.
    static let leastLead: Float = 0.0001
}
