import DaybookModel
import DaybookText

/// Runs the tokenizer over entries, and notes every term that it meets. For one thread at a time.
final class EntryTokenizer {
    /// With the notes that `Variants` reads, which are in no column.
    let terms: TermTable = TermTable()
    private let tokenizer: Tokenizer = Tokenizer()
    /// Those of the entry that is being cut.
    private var figures: [UInt8] = []

    func cut(_ entry: RawEntry) -> CutEntry {
        let given = entry.tags.withUnsafeBufferPointer(Tags.list(stored:))
        let inline =
            entry.title.withUnsafeBufferPointer(Tags.inline(in:)) + entry.body.withUnsafeBufferPointer(Tags.inline(in:))
        let fields = entry.metadata.withUnsafeBufferPointer { json in
            entry.body.withUnsafeBufferPointer { Fields(json: json, body: $0) }
        }
        figures = []
        var words = 0
        let body = cut(entry.body, counting: &words)
        let ownTitle = String(utf8: entry.title)
        let names = entry.origin.otherNames(title: ownTitle, fields: fields)
        let title =
            names.isEmpty ? cut(entry.title, counting: &words) : cut(apart: [ownTitle] + names, counting: &words)
        let tags = cut(apart: given, counting: &words)
        // An entry's length is that of what its writer wrote.
        var fieldWords = 0
        var readable = cut(apart: fields.readable.map(\.value) + entry.fileTexts, counting: &fieldWords)
        // Figures are scored like words, but have no place in the text.
        readable += figures
        let tagTerms = Tags.distinct(given + inline).map(TagTerm.term)
        let keys = column(
            of: tagTerms + FieldTerm.terms(of: fields, tokenizer: tokenizer) + Self.linkTerms(of: entry, fields: fields)
        )
        return CutEntry(entry, words: words) { column in
            switch column {
            case .body: body
            case .title: title
            case .tags: tags
            case .keys: keys
            case .fields: readable
            }
        }
    }

    private static func linkTerms(of entry: RawEntry, fields: Fields) -> [Term] {
        var links = entry.body.withUnsafeBufferPointer(Link.all) + entry.title.withUnsafeBufferPointer(Link.all)
        for field in fields.all where !field.isInText { links += field.value.withBytes(Link.all) }
        guard !links.isEmpty else { return [] }
        return links.map(\.target).distinct().flatMap { LinkTerm.terms(ofLinkTo: $0, in: entry.origin.path) }.distinct()
    }

    /// A wall keeps a phrase from running out of one text into the next.
    private func cut(apart texts: [String], counting words: inout Int) -> [UInt8] {
        let wall = [Tokenizer.wall]
        if texts.count > 1 { terms.insert(wall) }
        let pieces = texts.map { cut(Array($0.utf8), counting: &words).dropFirst() }
        return [CutEntry.marker] + pieces.joined(separator: [UInt8(wall.count)] + wall)
    }

    private func column(of wholeTerms: [Term]) -> [UInt8] {
        var column = [CutEntry.marker]
        for term in wholeTerms {
            terms.insert(term)
            column.append(UInt8(term.count))
            column += term
        }
        return column
    }

    private func cut(_ text: [UInt8], counting total: inout Int) -> [UInt8] {
        guard !text.isEmpty else { return [CutEntry.marker] }
        let terms = terms
        var words = 0
        // Owned here. It grows by hand, since appending to an array costs as much as cutting does.
        var column = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: text.count + 256)
        defer { column.deallocate() }
        column[0] = CutEntry.marker
        var count = 1
        var joined = JoinedWords(noting: terms)
        // Of the token before, if that was a word.
        var previousEnd = -1
        var previousLength = 0
        text.withUnsafeBufferPointer { text in
            tokenizer.scanMarkdown(text) { term, range, kind in
                if kind == .word {
                    if JoinedWords.mayJoin(text, from: previousEnd, to: range.lowerBound) {
                        let previous = Array(column[count - previousLength..<count])
                        joined.add(previous, endingAt: previousEnd, Array(term), at: range, in: text)
                    }
                    if Self.mayHaveParts(text, range, term: term) { note(Array(text[range])) }
                }
                previousEnd = kind == .word ? range.upperBound : -1
                previousLength = term.count
                if count &+ term.count >= column.count { column = Self.doubled(column) }
                terms.insert(term)
                words &+= kind == .gap ? 0 : 1
                column[count] = UInt8(truncatingIfNeeded: term.count)
                for offset in term.indices { column[count &+ 1 &+ offset] = term[offset] }
                count &+= term.count &+ 1
            }
        }
        figures += joined.figures
        total += words
        return Array(UnsafeBufferPointer(rebasing: column[..<count]))
    }

    /// Whether folding changed more than the word's first letter, as it does a capital or a half-space inside.
    @inline(__always)
    private static func mayHaveParts(
        _ text: UnsafeBufferPointer<UInt8>, _ range: Range<Int>, term: UnsafeBufferPointer<UInt8>
    ) -> Bool {
        guard range.count == term.count else { return range.count <= Tokenizer.longestTerm }
        var offset = term[0] < 0x80 ? 1 : 2
        while offset < term.count && term[offset] == text[range.lowerBound &+ offset] { offset &+= 1 }
        return offset < term.count
    }

    @inline(never)
    private func note(_ written: [UInt8]) {
        terms.insert([Variants.noteSign] + written)
    }

    private static func doubled(_ buffer: UnsafeMutableBufferPointer<UInt8>) -> UnsafeMutableBufferPointer<UInt8> {
        let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * buffer.count)
        _ = larger.initialize(fromContentsOf: buffer)
        buffer.deallocate()
        return larger
    }
}
