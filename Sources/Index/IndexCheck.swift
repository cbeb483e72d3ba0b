import Host
import Model
import SQLite
import Text

extension SearchIndex {
    /// Cuts every entry again and compares the outcome with what a search would read. Returns what differs.
    package func faults(in index: IndexSnapshot, progress: Progress) throws -> [String] {
        var faults: [String] = []
        let expected = try survey(index) { progress($0 * 0.6) }
        if expected.entries != index.state.entries || expected.words != index.state.words {
            faults.append(
                "The index counts \(index.state.entries.grouped) entries and \(index.state.words.grouped) words, "
                    + "but the journal has \(expected.entries.grouped) and \(expected.words.grouped).")
        }
        if try expected.wrongFacts > 0 || index.stamps.ids(where: { _ in true }).count != expected.entries {
            faults.append("The index has the wrong length, date or star for some entries.")
        }
        let words = try index.vocabulary.terms(on: .spellings)
        let terms = try words + index.vocabulary.terms(on: .tags)
        let reader = try index.postingsReader()
        var sum: UInt64 = 0
        for (done, term) in terms.enumerated() {
            let postings = try reader.postings(of: term)
            let hash = term.withUnsafeBufferPointer(Self.hash)
            for (offset, id) in postings.ids.enumerated() {
                postings.positions(at: offset) { sum &+= Self.mix(hash, id, $0) }
            }
            if done % 1024 == 0 { progress(0.6 + 0.4 * Double(done) / Double(terms.count)) }
        }
        if sum != expected.sum { faults.append("The words in the index are not those of the entries.") }
        for language in index.state.languages {
            let stemmer = Stemmer(language)
            let inflected = words.filter { stemmer.stem($0) ?? $0 != $0 }
            if try Set(inflected) != Set(index.vocabulary.terms(on: .stems(language))) {
                faults.append("The word forms for \"\(language.code)\" are out of date.")
            }
        }
        return faults
    }

    /// FTS5's own test of its pages, which covers what only writing uses. Call it inside a write transaction.
    package func verifyStructure() throws {
        try attachedBridge()
        try database.execute("INSERT INTO main.search(search) VALUES('integrity-check')")
    }

    private struct Survey {
        var entries: Int = 0
        var words: Int = 0
        var wrongFacts: Int = 0
        /// Over every term, entry and position, in any order.
        var sum: UInt64 = 0
    }

    private func survey(_ index: IndexSnapshot, progress: Progress) throws -> Survey {
        var survey = Survey()
        let tokenizer = Tokenizer()
        try database.each("SELECT \(IndexWriter.columns) FROM entries ORDER BY id") { row in
            let id = row.integer(0)
            var words = 0
            IndexedText(row, from: 1).withColumns { columns in
                for (column, text) in columns.enumerated() {
                    var token = 0
                    words += IndexedText.scan(text, with: tokenizer) { term, _ in
                        survey.sum &+= Self.mix(Self.hash(term), id, Position(column: column, token: token))
                        token += 1
                    }
                }
            }
            let length = IndexedText.storedLength(words: words)
            let stamp = Stamp(date: EntryDate(stored: row.borrowed(4)), isStarred: row.integer(5) != 0)
            if try index.lengths.map([id], { $1 }) != [length] || index.stamps.map([id], { $1 }) != [stamp.bits] {
                survey.wrongFacts += 1
            }
            survey.entries += 1
            survey.words += Int(length) - 1
            if survey.entries % 1024 == 0 {
                progress(Double(survey.entries) / Double(max(index.state.entries, survey.entries)))
            }
        }
        return survey
    }

    private static func hash(_ term: UnsafeBufferPointer<UInt8>) -> UInt64 {
        term.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }

    private static func mix(_ hash: UInt64, _ id: Int, _ position: Position) -> UInt64 {
        let mixed =
            (hash ^ UInt64(truncatingIfNeeded: id) &* 0x9E37_79B9_7F4A_7C15 ^ UInt64(position)) &* 0xBF58_476D_1CE4_E5B9
        return mixed ^ mixed >> 31
    }
}
