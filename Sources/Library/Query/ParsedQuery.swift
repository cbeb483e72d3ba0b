import DaybookModel
import DaybookText

/// A query as people say it: what it is about, when that was, and whether the first or the last time is wanted.
package struct ParsedQuery: Sendable {
    /// Every word as it was typed.
    package let typed: Query
    /// Without framing such as "when did I last". The time is still words.
    package private(set) var unframed: Query
    /// Without the framing and the time. Nil if nothing else was typed.
    package private(set) var subject: Query?
    package private(set) var time: RememberedTime?
    package private(set) var occurrence: Occurrence?

    /// Times and framing are read in English, Japanese and Chinese, and in `languages`.
    package init(
        parsing text: String, anyWord: Bool = false, clock: Clock, languages: [Language],
        names: JournalNames = JournalNames()
    ) throws {
        let lexemes = try QueryLexer.lexemes(of: text, clock: clock, names: names, needsValues: false)
        typed = Query(lexemes, spelling: text, anyWord: anyWord)
        unframed = typed
        subject = typed
        if case .day = typed { return }
        guard let sentence = Sentence(lexemes) else { return }

        let lattices = Lexicon.all(for: sentence.folded, in: languages).map { Lattice(sentence.folded, lexicon: $0) }
        guard lattices.contains(where: { !$0.all.isEmpty }) else { return }
        let ordinary = OrdinaryWords(in: lattices)
        let found = try TimeFinder(clock: clock, ordinary: ordinary, isInJournal: names.hasEntriesNear).time(
            in: lattices)
        let timeRanges = found?.ranges ?? []
        let framing = lattices.map { Framing(in: $0, ordinary: ordinary, around: timeRanges) }.max {
            $0.length < $1.length
        }
        let framingRanges = framing?.ranges ?? []
        guard found != nil || !framingRanges.isEmpty else { return }
        // Framing around nothing is what is being looked for, as "the first time" may be a song.
        guard let rest = Query(sentence.lexemes(without: framingRanges), anyWord: anyWord) else { return }

        unframed = rest
        occurrence = framing?.occurrence
        subject = Query(sentence.lexemes(without: framingRanges + timeRanges), anyWord: anyWord)
        guard let found else { return }
        if subject == nil && occurrence != nil && found.phrase.mayBeWords {
            // In "when did I last fall", the word is the subject.
            subject = rest
        } else {
            let words = found.textRanges.map(sentence.typedText).joined(separator: " … ")
            time = RememberedTime(found.phrase, text: words, today: clock.today)
        }
    }
}
