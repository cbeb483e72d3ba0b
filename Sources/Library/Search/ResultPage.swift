import DaybookModel

/// A stretch of the results, read in one transaction.
package struct ResultPage: Equatable, Sendable {
    /// Exact, however many there are.
    package let total: Int
    /// The rank of the first row, from zero.
    package let offset: Int
    package let rows: [ResultRow]
    package var widening: Widening = Widening()
    /// How the query was read, if the request asked.
    package var explanation: Explanation?
    /// Set when the query asks for one day of the year, so that views can say how long ago each result was.
    package var thisYear: Int?
}

package struct ResultRow: Equatable, Sendable {
    package let entry: Entry
    package let score: Double
    /// Sorted, never overlapping, in `entry.title.utf8`.
    package let titleMatches: [Range<Int>]
    /// The same in `entry.body.utf8`.
    package let bodyMatches: [Range<Int>]
    package let matchedTags: [String]
    package let excerpts: [Excerpt]
    /// The words that this entry lacks, when the search was widened to entries with only some.
    package var missing: [String] = []
    package var scoreParts: [ScorePart] = []
}

/// An unaltered slice of an entry's body.
package struct Excerpt: Equatable, Sendable {
    package let text: String
    /// Sorted, never overlapping, in `text.utf8`.
    package let matches: [Range<Int>]
    package let isStartOfBody: Bool
    package let isEndOfBody: Bool
}

/// What was changed because the query as typed found nothing.
package struct Widening: Equatable, Sendable {
    package struct Correction: Equatable, Sendable {
        package let typed: String
        /// Words of this journal, the likeliest first.
        package let repairs: [String]
        /// Longer words that hold the typed one, the commonest first.
        package let containers: [String]
    }

    package var corrections: [Correction] = []
    /// Entries with only some of the words are shown.
    package var isPartial: Bool = false

    package var isWidened: Bool { isPartial || !corrections.isEmpty }
}

package struct ScorePart: Equatable, Sendable {
    package let name: String
    package let score: Double
}

package struct Explanation: Equatable, Sendable {
    package struct Word: Equatable, Sendable {
        package let typed: String
        package let entries: Int
        package let rarity: Double
        package let expansions: [Expansion]
    }

    package struct Expansion: Equatable, Sendable {
        package let kind: String
        package let weight: Double
        package let terms: [String]
    }

    /// The query with every operator written out.
    package let reading: String
    package let words: [Word]
}
