import DaybookModel
import DaybookText

/// Runs the tokenizer over entries, and notes every term that it meets. For one thread at a time.
final class EntryTokenizer {
    let terms: TermTable = TermTable()
    private let tokenizer: Tokenizer = Tokenizer()

    func cut(_ entry: RawEntry) -> CutEntry {
        let given = entry.tags.withUnsafeBufferPointer(Tags.list(stored:))
        let inline =
            entry.title.withUnsafeBufferPointer(Tags.inline(in:)) + entry.body.withUnsafeBufferPointer(Tags.inline(in:))
        var words = 0
        let body = cut(entry.body, counting: &words)
        let title = cut(entry.title, counting: &words)
        let tags = cut(apart: given, counting: &words)
        let keys = column(of: Tags.distinct(given + inline).map(TagTerm.term))
        return CutEntry(entry, words: words) { column in
            switch column {
            case .body: body
            case .title: title
            case .tags: tags
            case .keys: keys
            case .fields: []
            }
        }
    }

    /// A gap keeps a phrase from running out of one text into the next.
    private func cut(apart texts: [String], counting words: inout Int) -> [UInt8] {
        let gap = [Tokenizer.gap]
        if texts.count > 1 { _ = gap.withUnsafeBufferPointer(terms.insert) }
        let pieces = texts.map { cut(Array($0.utf8), counting: &words).dropFirst() }
        return [CutEntry.marker] + pieces.joined(separator: [UInt8(gap.count)] + gap)
    }

    private func column(of wholeTerms: [Term]) -> [UInt8] {
        var column = [CutEntry.marker]
        for term in wholeTerms {
            _ = term.withUnsafeBufferPointer(terms.insert)
            column.append(UInt8(term.count))
            column += term
        }
        return column
    }

    private func cut(_ text: [UInt8], counting total: inout Int) -> [UInt8] {
        let terms = terms
        var words = 0
        // Owned here. It grows by hand, since appending to an array costs as much as cutting does.
        var column = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: text.count + 256)
        defer { column.deallocate() }
        column[0] = CutEntry.marker
        var count = 1
        text.withUnsafeBufferPointer { text in
            tokenizer.scan(text) { term, _, kind in
                if count &+ term.count >= column.count { column = Self.doubled(column) }
                terms.insert(term)
                words &+= kind == .gap ? 0 : 1
                column[count] = UInt8(truncatingIfNeeded: term.count)
                for offset in term.indices { column[count &+ 1 &+ offset] = term[offset] }
                count &+= term.count &+ 1
            }
        }
        total += words
        return Array(UnsafeBufferPointer(rebasing: column[..<count]))
    }

    private static func doubled(_ buffer: UnsafeMutableBufferPointer<UInt8>) -> UnsafeMutableBufferPointer<UInt8> {
        let larger = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 2 * buffer.count)
        _ = larger.initialize(fromContentsOf: buffer)
        buffer.deallocate()
        return larger
    }
}
