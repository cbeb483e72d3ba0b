import DaybookIndex
import DaybookText

/// Where a phrase starts.
struct PhraseMatches {
    let slots: [[Term]]
    /// Those that the starts refer to. Some may lack the phrase.
    let entries: EntrySet
    var starts: [Place] = []
    /// If the last slot was tested last, the starts lie in the order of its terms, and this is where each term's end.
    var endsByTerm: [Int] = []

    /// The starts of as many of the other phrase's slots as this one has, if they follow from these. They do when the
    /// last of those slots is a stretch of this one's, as "the ch…" is of "the c…".
    func starts(ofBeginningOf other: [[Term]]) -> ArraySlice<Place>? {
        guard let mine = slots.last, other.starts(with: slots.dropLast()), other.count >= slots.count else {
            return nil
        }
        let theirs = other[slots.count - 1]
        if theirs == mine { return starts[...] }
        guard !endsByTerm.isEmpty, let first = theirs.first.flatMap(mine.firstIndex),
            mine[first...].starts(with: theirs)
        else { return nil }
        let start = first == 0 ? 0 : endsByTerm[first - 1]
        return starts[start..<endsByTerm[first + theirs.count - 1]]
    }
}
