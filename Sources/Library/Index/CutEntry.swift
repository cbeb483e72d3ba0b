/// An entry as terms.
struct CutEntry {
    /// Opens a column that is already cut: a length and that many bytes for each term. UTF-8 never holds this byte.
    static let marker: UInt8 = 0xFF

    let id: Int
    /// In the order of `Column`.
    let columns: [[UInt8]]
    let initials: [Initials.Count]
    let words: Int
    let stamp: DateAndStar

    init(_ entry: RawEntry, words: Int, terms: (Column) -> [UInt8]) {
        id = entry.id
        columns = Column.allCases.map(terms)
        initials = Initials.counts(in: columns)
        self.words = words
        stamp = entry.stamp
    }

    /// One more than its number of words, since zero means no entry.
    var length: Int64 { Int64(words + 1) }

    @inline(__always)
    static func forEachTerm(in column: UnsafeBufferPointer<UInt8>, _ body: (UnsafeBufferPointer<UInt8>) -> Void) {
        var start = 2
        while start < column.count {
            let end = min(start &+ Int(column[start &- 1]), column.count)
            body(UnsafeBufferPointer(rebasing: column[start..<end]))
            start = end &+ 1
        }
    }
}
