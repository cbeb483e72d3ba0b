import DaybookText

extension Vocabulary {
    /// Files all that an `EntryTokenizer` met, and the words that are new by their stems and variants too.
    func add(_ met: [Term], languages: [Language]) throws {
        var words: [Line] = []
        var tags: [Line] = []
        var fields: [Line] = []
        var variants: [Line] = []
        let tokenizer = Tokenizer()
        for term in met {
            switch term.first {
            case TagTerm.sign: tags.append(Self.line(key: Folding.plain(term), term: term))
            case FieldTerm.sign: fields.append(Self.line(key: term, term: term))
            case Variants.noteSign: variants += Variants.lines(forNote: term, tokenizer: tokenizer)
            default: words.append(Self.line(key: Folding.plain(term), term: term))
            }
        }
        try insert(tags, on: .tags)
        try insert(fields, on: .fields)
        let new = try insert(words, on: .spellings).map { Array($0.split(separator: 0x09).last ?? []) }
        variants += new.flatMap(Variants.lines(forTerm:))
        if try new.contains(where: HanVariants.isHan) && terms(on: .variants, key: HanVariants.sample).isEmpty {
            variants += HanVariants.pairs().map { Self.line(key: $0.character, term: $0.variant) }
        }
        try insert(Array(Set(variants)), on: .variants)
        try addStems(of: new, languages: languages)
    }

    func addStems(of terms: [Term], languages: [Language]) throws {
        for language in languages {
            let stemmer = Stemmer(language)
            let lines = terms.compactMap { term in
                stemmer.stem(term).flatMap { $0 == term ? nil : Self.line(key: $0, term: term) }
            }
            try insert(lines, on: .stems(language))
        }
    }
}
