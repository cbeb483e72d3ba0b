import DaybookModel

package struct ResultRow: Equatable, Sendable {
    package let entry: Entry
    package let score: Double
    /// Sorted, never overlapping, in `entry.title.utf8`.
    package let titleMatches: [Range<Int>]
    /// The same in `entry.body.utf8`.
    package let bodyMatches: [Range<Int>]
    package let matchedTags: [String]
    package let excerpts: [Excerpt]
    /// Where in `entry.body.utf8` the best match starts. Nil if the body has none.
    package let bestMatch: Int?
    /// The body is huge, and `bodyMatches` has only the first few. `JournalSearch.row(for:_:)` gives them all.
    package let isSkimmed: Bool
    /// The fields of its metadata in which words of the query stand.
    package var fieldMatches: [FieldMatch] = []
    /// The words that this entry lacks, when the search was widened to entries with only some.
    package var missing: [String] = []
    package var scoreParts: [ScorePart] = []
}

/// An unaltered slice of an entry's body.
package struct Excerpt: Equatable, Sendable {
    package let text: String
    /// Sorted, never overlapping, in `text.utf8`.
    package let matches: [Range<Int>]
    /// Where it starts in the body, in UTF-8 bytes.
    package let offset: Int
    package let isStartOfBody: Bool
    package let isEndOfBody: Bool
}

package struct FieldMatch: Equatable, Sendable {
    package let name: String
    package let value: String
    /// Sorted, never overlapping, in `value.utf8`.
    package let matches: [Range<Int>]
    /// From 1, if `value` is a piece of the text that was read in the attached file `name`.
    package var fileNumber: Int?
}
