import DaybookSQLite
import DaybookText

/// Makes the vocabulary's lines for words that can be written in another way. They lead from what may be typed to
/// what was written:
///
///     email    e mail      written with a hyphen; the terms of a phrase
///     mueller  müller      the same letters to a reader
///     trip     roadtrip    a part, by the capitals of "RoadTrip"
///     km       5km
///
/// A term no longer shows its hyphens and capitals, so cutting leaves a note of them among the terms that it met.
enum Variants {
    /// Opens a note: either terms with spaces between them, or one word as it was written.
    static let noteSign: UInt8 = UInt8(ascii: "^")
    /// More parts than these are an id or an address.
    static let mostParts: Int = 6
    private static let longestUnit: Int = 4

    static func lines(forNote note: Term, tokenizer: Tokenizer) -> [Vocabulary.Line] {
        let written = Array(note.dropFirst())
        guard !written.contains(0x20) else {
            return [Vocabulary.line(key: Folding.plain(written.filter { $0 != 0x20 }), term: written)]
        }
        let text = String(utf8: written)
        let parts = WordParts.of(text)
        guard (2...mostParts).contains(parts.count), !written.contains(where: \.isASCIIDigit) else { return [] }
        let whole = tokenizer.tokens(in: text).map(\.term)
        let terms = parts.flatMap(tokenizer.tokens(in:)).map(\.term)
        guard whole.count == 1, terms.count == parts.count else { return [] }
        return terms.filter { $0.letterCount > 1 }.map { Vocabulary.line(key: Folding.plain($0), term: whole[0]) }
            + [Vocabulary.line(key: Folding.plain(whole[0]), term: Array(terms.joined(separator: [0x20])))]
    }

    static func lines(forTerm term: Term) -> [Vocabulary.Line] {
        if term.first?.isASCIIDigit == true {
            let unit = Array(term.drop(while: \.isASCIIDigit))
            let isUnit = (2...longestUnit).contains(unit.letterCount) && !unit.contains(where: \.isASCIIDigit)
            return isUnit ? [Vocabulary.line(key: Folding.plain(unit), term: term)] : []
        }
        return Folding.variantKey(term).map { [Vocabulary.line(key: $0, term: term)] } ?? []
    }
}

extension IndexSnapshot {
    /// Whether one of these entries is a source of the variant. It reads them until it finds one.
    package func anyEntry(of ids: [Int], writes key: Term, as variant: Term) throws -> Bool {
        let line = Vocabulary.line(key: key, term: variant)
        let tokenizer = Tokenizer()
        if Variants.lines(forTerm: variant).contains(line) { return !ids.isEmpty }
        return try ids.contains { id in
            let select = RawEntry.selectEntries + " WHERE id = ?"
            guard let entry = try database.first(select, .integer(id), read: RawEntry.init(entry:)) else {
                return false
            }
            let cutter = EntryTokenizer()
            _ = cutter.cut(entry)
            return cutter.terms.terms.contains {
                $0.first == Variants.noteSign && Variants.lines(forNote: $0, tokenizer: tokenizer).contains(line)
            }
        }
    }
}
