import DaybookSQLite
import DaybookSystem
import DaybookText

extension SearchIndex {
    /// Cuts every entry again and compares the outcome with what a search would read. Returns what differs.
    package func check(_ index: IndexSnapshot, progress: Progress) throws -> [IndexFault] {
        var faults: [IndexFault] = []
        try index.verifyRowCounts()
        let expected = try survey(index) { progress($0 * 0.6) }
        if expected.entries != index.state.entries || expected.words != index.state.words {
            faults.append(
                .wrongCounts(
                    indexedEntries: index.state.entries, indexedWords: index.state.words, entries: expected.entries,
                    words: expected.words))
        }
        if try expected.wrongFacts > 0 || index.stamps.ids(where: { _ in true }).count != expected.entries {
            faults.append(.wrongLengthDateOrStar)
        }
        let words = try index.vocabulary.terms(on: .spellings)
        let terms = try words + index.vocabulary.keyTerms()
        let reader = try index.postingsReader()
        var sum: UInt64 = 0
        for (done, term) in terms.enumerated() {
            let postings = try reader.postings(of: term)
            let hash = term.withUnsafeBufferPointer(Self.hash)
            try postings.forEach { posting in try posting.forEachPosition { sum &+= Self.mix(hash, posting.id, $0) } }
            if done % 1024 == 0 { progress(0.6 + 0.4 * Double(done) / Double(terms.count)) }
        }
        for (number, letter) in Initials.letters.enumerated() {
            try index.initials(letter).forEach { sum &+= Self.mix(UInt64(number), $0, Position($1)) }
        }
        if sum != expected.sum { faults.append(.wrongWords) }
        for language in index.state.languages {
            let stemmer = Stemmer(language)
            let inflected = words.filter { stemmer.stem($0) ?? $0 != $0 }
            if try Set(inflected) != Set(index.vocabulary.terms(on: .stems(language))) {
                faults.append(.staleWordForms(languageCode: language.code))
            }
        }
        return faults
    }

    /// FTS5's own test of its pages, which covers what only writing uses. Call it inside a write transaction.
    package func verifyStructure() throws {
        try attachTokenizer()
        try database.execute("INSERT INTO main.search(search) VALUES('integrity-check')")
    }

    private struct Survey {
        var entries: Int = 0
        var words: Int = 0
        var wrongFacts: Int = 0
        /// Over every term, entry and position, and every count of initials, in any order.
        var sum: UInt64 = 0
    }

    private func survey(_ index: IndexSnapshot, progress: Progress) throws -> Survey {
        var survey = Survey()
        let cutter = EntryTokenizer()
        let fileTexts = try IndexedFileTexts(database)
        try database.each(RawEntry.selectEntries + " ORDER BY id") { row in
            let entry = cutter.cut(try fileTexts.completing(RawEntry(entry: row)))
            for (column, terms) in entry.columns.enumerated() {
                var token = 0
                terms.withUnsafeBufferPointer {
                    CutEntry.forEachTerm(in: $0) { term in
                        survey.sum &+= Self.mix(Self.hash(term), entry.id, Position(column: column, token: token))
                        token += 1
                    }
                }
            }
            for count in entry.initials {
                survey.sum &+= Self.mix(UInt64(count.letterIndex), entry.id, Position(count.frequency))
            }
            if try index.lengths.map([entry.id], { $1 }) != [entry.length]
                || index.stamps.map([entry.id], { $1 }) != [entry.stamp.bits]
            {
                survey.wrongFacts += 1
            }
            survey.entries += 1
            survey.words += Int(entry.length) - 1
            if survey.entries % 1024 == 0 {
                progress(Double(survey.entries) / Double(max(index.state.entries, survey.entries)))
            }
        }
        return survey
    }

    private static func hash(_ term: UnsafeBufferPointer<UInt8>) -> UInt64 {
        term.reduce(FNV.start, FNV.adding)
    }

    private static func mix(_ hash: UInt64, _ id: Int, _ position: Position) -> UInt64 {
        let mixed =
            (hash &* 0x94D0_49BB_1331_11EB ^ UInt64(truncatingIfNeeded: id) &* 0x9E37_79B9_7F4A_7C15 ^ UInt64(position))
            &* 0xBF58_476D_1CE4_E5B9
        return mixed ^ mixed >> 31
    }
}
