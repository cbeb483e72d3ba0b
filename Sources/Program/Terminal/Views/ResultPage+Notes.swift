import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookViewModels

extension ResultPage {
    /// What was done to find these results, if the words as typed did not.
    package var notices: [String] {
        let notices = widening.notices(byMeaning: usesMeaning)
        let areResultsByMeaning = usesMeaning && related.isEmpty && !widening.isPartial
        return notices + (areResultsByMeaning ? ["Ranked by words and meaning."] : [])
    }

    /// A quiet line on why meaning did less than it could have.
    package func meaningHint(program: String) -> String? {
        switch meaning {
        case .off where widening.isWidened: "To search by meaning too, run: \(program) config meaning on"
        case .ranked(let waiting) where waiting > 0:
            "Only words can find \(waiting.counting("entry", "entries")) yet. To finish, run: \(program) config meaning on"
        case .unavailable(let failure): Message(failure.error).naming(program).sentences
        case .off, .ranked, .unused, .skipped: nil
        }
    }

    /// What the divider above the related entries says.
    package var relatedHeading: String {
        usesMeaning ? "Related, by words and meaning" : "Related, by some of the words"
    }
}

extension ReadingViewModel {
    package var notices: [String] { widening.notices(byMeaning: usesMeaning) }
}

extension Widening {
    /// A sentence for each thing that was changed.
    fileprivate func notices(byMeaning: Bool) -> [String] {
        func listed(_ words: ArraySlice<String>) -> String { words.map { "\"\($0)\"" }.joined(separator: ", ") }
        let repairs = corrections.map { correction in
            var shown = correction.repairs.isEmpty ? [] : [listed(correction.repairs[...])]
            if !correction.containers.isEmpty {
                let more =
                    correction.containers.count > 3 ? " and \((correction.containers.count - 3).grouped) more" : ""
                shown.append("words that contain it: " + listed(correction.containers.prefix(3)) + more)
            }
            return "No entry has \"\(correction.typed)\"; showing \(shown.joined(separator: " and "))."
        }
        var notices = repairs
        if let symbols { notices.append("The query has no word; showing entries that hold \"\(symbols)\".") }
        if isPartial {
            let shown = byMeaning ? "the closest, by words and meaning" : "those with some of the words"
            notices.append("No entry has all of that together; showing \(shown).")
        }
        return notices + guesses.map { "\"\($0.typed)\" is not a filter. Did you mean \($0.meant)?" }
    }
}

extension ResultRow {
    /// The fields in which words of the query stand, such as "place: Lisbon".
    package var fieldNote: StyledText? {
        let mostFields = 4
        let fields = fieldMatches.prefix(mostFields).map {
            StyledText($0.name + ":", .faint).onOneLine + " " + StyledText($0.value, matches: $0.matches).onOneLine
        }
        return fields.isEmpty ? nil : StyledText(joining: fields, with: StyledText(" · ", .faint))
    }
}
