import DaybookText

/// What searching can do for each of a journal's languages.
package enum LanguagesView {
    package static func lines(codes: [String], layout: Layout) -> [StyledText] {
        let rows = codes.map(LanguageSupport.init).map { language in
            let abilities = language.abilities.map(description)
            let text =
                abilities.isEmpty
                ? "no word forms: words are found whole, or by their start" : abilities.joined(separator: "; ")
            return (StyledText("\(language.code)  \(language.name)"), StyledText(text, .faint))
        }
        return layout.table(rows, indent: 2)
    }

    private static func description(of ability: LanguageSupport.Ability) -> String {
        switch ability {
        case .wordForms: "word forms"
        case .commonEndings: "forms with the common endings"
        case .irregularForms: "irregular verbs and plurals"
        case .compounds: "the last part of a compound"
        case .digraphs: "ae, oe, ue and aa for ä, ö, ø, ü and å"
        case .prefixes: "words behind \"and\", \"the\" or a preposition"
        case .halfSpaces: "a half-space, a space or neither"
        case .anyRun: "any run of characters"
        case .conjugation: "forms of verbs and adjectives"
        case .kana: "hiragana for katakana"
        case .hanVariants: "simplified for traditional"
        case .particles: "words with other particles"
        case .dictionaryWords: "words as a dictionary cuts them"
        case .tonePlacement: "a tone on either vowel"
        }
    }
}
