import DaybookIndex
import DaybookText

/// Finds the journal's terms that a typed word may mean. No term is in two expansions of one word.
struct WordExpander {
    let vocabulary: Vocabulary
    let languages: [Language]
    private let stemmers: [Stemmer]

    init(vocabulary: Vocabulary, languages: [Language]) {
        self.vocabulary = vocabulary
        self.languages = languages
        stemmers = languages.map(Stemmer.init)
    }

    /// `isBegun` says that more letters may follow, so that it is a prefix at any length.
    func word(_ term: Term, isBegun: Bool) throws -> [Expansion] {
        let plain = Folding.plain(term)
        let spellings = try vocabulary.terms(on: .spellings, key: plain)
        var seen: Set<Term> = []
        func unseen(_ terms: [Term]) -> [[Term]] { [terms.filter { seen.insert($0).inserted }] }
        let meansItsAccents = term != plain && spellings.contains(term)
        let itself = Expansion(kind: .itself, weight: 1, slots: unseen([term]))
        let accents = Expansion(
            kind: .accents, weight: meansItsAccents ? Tuning.unwantedAccents : Tuning.otherAccents,
            slots: unseen(spellings),
            isSameWord: !meansItsAccents)
        let forms = Expansion(
            kind: .form, weight: Tuning.otherForms,
            slots: unseen(try forms(of: [term] + (meansItsAccents ? [] : spellings))))
        var expansions = meansItsAccents ? [itself, forms, accents] : [itself, accents, forms]
        if spellings.isEmpty { expansions = Self.favouringNearest(to: plain, among: forms) }
        if isBegun || plain.count(where: { !$0.continuesScalar }) >= Tuning.shortestPrefix {
            let longer = unseen(try vocabulary.terms(on: .spellings, keyPrefix: plain))
            expansions.append(Expansion(kind: .longer, weight: Tuning.longerWords, slots: longer, isSameWord: false))
        }
        return expansions
    }

    /// A misspelling such as "sufficent" often has the stem of the word that was meant, which should then come first.
    private static func favouringNearest(to spelling: Term, among forms: Expansion) -> [Expansion] {
        var misspelling = Misspelling(spelling)
        let costs = forms.slots[0].map {
            Folding.plain($0).withUnsafeBufferPointer { misspelling?.cost(of: $0) } ?? .infinity
        }
        guard let least = costs.min(), least <= 1, let nearest = costs.firstIndex(of: least), costs.count > 1 else {
            return [forms]
        }
        var others = forms.slots[0]
        return [
            Expansion(kind: .repair, weight: 1, slots: [[others.remove(at: nearest)]]),
            Expansion(kind: .form, weight: forms.weight, slots: [others]),
        ]
    }

    /// Those words in that order and that form, with any accents.
    func phrase(_ tokens: [Token], isBegun: Bool) throws -> [Expansion] {
        var slots = try tokens.map { token in
            token.kind == .word ? try vocabulary.terms(on: .spellings, key: Folding.plain(token.term)) : [token.term]
        }
        if isBegun, let last = tokens.last, last.kind != .ideograph {
            slots[slots.count - 1] = try vocabulary.terms(on: .spellings, keyPrefix: Folding.plain(last.term))
        }
        return [Expansion(kind: .itself, weight: 1, slots: slots)]
    }

    func wildcard(_ globs: [Glob]) throws -> [Expansion] {
        let slots = try globs.map(terms(matching:))
        guard globs.count == 1 else { return [Expansion(kind: .longer, weight: 1, slots: slots)] }
        let literal = globs[0].literal
        return [
            Expansion(kind: .itself, weight: 1, slots: [slots[0].filter { Folding.plain($0) == literal }]),
            Expansion(
                kind: .longer, weight: Tuning.wildcard, slots: [slots[0].filter { Folding.plain($0) != literal }]),
        ]
    }

    func terms(matching glob: Glob) throws -> [Term] {
        try vocabulary.terms(on: .spellings, keyPrefix: glob.parts[0], where: glob.matches)
    }

    /// The terms that share a stem with any of these, in any of the journal's languages, or differ by a clitic.
    func forms(of terms: [Term]) throws -> [Term] {
        var forms: [Term] = []
        for stemmer in stemmers {
            var stems: [Term] = []
            for stem in terms.compactMap(stemmer.stem) where !stems.contains(stem) {
                stems.append(stem)
                forms += try vocabulary.terms(on: .stems(stemmer.language), key: stem)
                if try stemmer.stem(stem) == stem && vocabulary.terms(on: .spellings, key: stem).contains(stem) {
                    forms.append(stem)
                }
            }
        }
        for variant in terms.prefix(1).flatMap({ Clitics.variants(of: Folding.plain($0)) }) {
            forms += try vocabulary.terms(on: .spellings, key: variant)
        }
        return forms
    }
}
