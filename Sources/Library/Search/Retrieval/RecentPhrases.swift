import DaybookIndex
import DaybookText

/// The last few phrases that were found. A search may ask for one twice, and one more letter only narrows a phrase.
final class RecentPhrases {
    struct Beginning {
        let slotCount: Int
        let entries: EntrySet
        let starts: [Place]
    }

    /// A common word that opens a phrase, with all its places.
    struct Opening {
        let terms: [Term]
        let entries: EntrySet
        let places: PlaceSet
    }

    private static let mostPhrases: Int = 8

    /// Only the latest is kept, since it has a bit for each word of the journal.
    var opening: Opening?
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
