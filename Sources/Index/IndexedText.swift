import Model
import SQLite
import Text

/// The term under which a whole tag is indexed, so that a tag filter is one more list of postings.
package enum TagTerm {
    package static func term(for tag: String) -> Term {
        [UInt8(ascii: "#")] + Tags.key(tag).utf8.prefix(1000).map { max($0, 0x20) }
    }

    static func isOne(_ term: Term) -> Bool { term.first == UInt8(ascii: "#") }
}

/// The four columns that FTS5 is given for an entry.
struct IndexedText {
    /// Opens the column of tag terms, which are taken as they stand. UTF-8 never holds this byte.
    private static let verbatim: UInt8 = 0xFF

    private let body: UnsafeBufferPointer<UInt8>
    private let title: UnsafeBufferPointer<UInt8>
    private let tags: [UInt8]
    private let tagKeys: [UInt8]

    /// Borrows from the row, whose columns from `first` on are body, title and tags.
    init(_ row: Row, from first: Int) {
        body = UnsafeBufferPointer(rebasing: row.borrowed(first).drop { $0 == Self.verbatim })
        title = UnsafeBufferPointer(rebasing: row.borrowed(first + 1).drop { $0 == Self.verbatim })
        let given = Tags.list(stored: row.borrowed(first + 2))
        let all = Tags.distinct(given + Tags.inline(in: title) + Tags.inline(in: body))
        tags = Array(given.joined(separator: "\n").utf8)
        tagKeys = all.isEmpty ? [] : [Self.verbatim] + all.flatMap { TagTerm.term(for: $0) + [0x0A] }
    }

    /// In the order of `Column`.
    func withColumns<Result>(_ use: ([UnsafeBufferPointer<UInt8>]) throws -> Result) rethrows -> Result {
        try tags.withUnsafeBufferPointer { tags in
            try tagKeys.withUnsafeBufferPointer { try use([body, title, tags, $0]) }
        }
    }

    /// Emits the terms of one column, and returns how many of them count towards the entry's length.
    @inline(__always)
    static func scan(
        _ column: UnsafeBufferPointer<UInt8>, with tokenizer: Tokenizer,
        emit: (UnsafeBufferPointer<UInt8>, Range<Int>) -> Void
    ) -> Int {
        guard column.first != verbatim else {
            for term in column.dropFirst().split(separator: 0x0A) {
                emit(UnsafeBufferPointer(rebasing: term), term.indices)
            }
            return 0
        }
        var words = 0
        tokenizer.scan(column) { term, range, kind in
            if kind != .gap { words &+= 1 }
            emit(term, range)
        }
        return words
    }

    /// An entry's length as it is stored: one more than its words, since zero means no entry.
    static func storedLength(words: Int) -> UInt16 { UInt16(clamping: words + 1) }
}
