/// The entries that answer a request, and how they were come by.
struct Matches {
    var evaluation: Evaluation
    /// Unknown words, with the repairs that now stand for them.
    var repairedWords: [QueryWord] = []
    var dividedWords: [Widening.Correction] = []
    /// The words that a result may lack, if the query was loosened.
    var optionalWords: [Plan] = []
    var meaning: MeaningUse = .unused
    /// By the id of an entry that a second source found, the UTF-8 bytes of its body to show.
    var passages: [Int: Range<Int>] = [:]
    /// What an entry's score is made of, if that is more than its words.
    var scoreParts: (_ id: Int) -> [ScorePart]? = { _ in nil }
}
