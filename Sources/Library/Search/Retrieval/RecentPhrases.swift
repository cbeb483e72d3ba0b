import DaybookIndex
import DaybookText

/// The phrases of the last few keys. One more letter only narrows a phrase, so its postings need not be read again.
final class RecentPhrases {
    struct Beginning {
        let slotCount: Int
        let entries: EntrySet
        let starts: [Place]
    }

    private static let mostPhrases: Int = 8

    /// The latest last.
    private var phrases: [PhraseMatches] = []

    func remember(_ phrase: PhraseMatches) {
        phrases = phrases.suffix(Self.mostPhrases - 1) + [phrase]
    }

    /// The longest beginning of the phrase whose starts are known.
    func beginning(of slots: [[Term]]) -> Beginning? {
        for index in phrases.indices.sorted(by: { phrases[$0].slots.count > phrases[$1].slots.count }) {
            guard let starts = phrases[index].starts(ofBeginningOf: slots) else { continue }
            let used = phrases.remove(at: index)
            phrases.append(used)
            return Beginning(slotCount: used.slots.count, entries: used.entries, starts: Array(starts))
        }
        return nil
    }
}
