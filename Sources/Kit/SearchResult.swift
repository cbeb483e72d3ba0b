internal import DaybookSearch

/// One row of a search's results.
public struct SearchResult: Identifiable, Equatable, Sendable {
    public let entry: Entry
    /// Higher is better. It can be compared only within one search.
    public let score: Double
    public let title: HighlightedText
    /// Unaltered slices of the body, around the best matches.
    public let excerpts: [HighlightedText]

    public var id: Int { entry.id }

    init(_ row: ResultRow) {
        entry = Entry(row.entry)
        score = row.score
        title = HighlightedText(row.entry.title, matchedBytes: row.titleMatches)
        excerpts = row.excerpts.map { HighlightedText($0.text, matchedBytes: $0.matches) }
    }
}

/// A text, and where the query's words stand in it.
public struct HighlightedText: Equatable, Sendable {
    public let text: String
    /// Sorted, and never overlapping. `text[range]` is a match.
    public let highlights: [Range<String.Index>]

    init(_ text: String, matchedBytes: [Range<Int>]) {
        func index(_ offset: Int) -> String.Index { text.utf8.index(text.startIndex, offsetBy: offset) }
        self.text = text
        highlights = matchedBytes.map { index($0.lowerBound)..<index($0.upperBound) }
    }
}
