import DaybookQuery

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

    /// A query without words, which was looked for as it stands.
    package var symbols: String?
    /// Words that may have been meant as filters. They change nothing.
    package var guesses: [FilterGuess] = []

    package var isWidened: Bool { isPartial || !corrections.isEmpty || symbols != nil }
}
