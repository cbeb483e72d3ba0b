/// A stretch of the results, read in one transaction.
package struct ResultPage: Equatable, Sendable {
    /// Exact, however many there are.
    package let total: Int
    /// The rank of the first row, from zero.
    package let offset: Int
    package let rows: [ResultRow]
    /// The closest other entries, when the full matches leave room on the first page. They are not in `total`.
    package var related: [ResultRow] = []
    package var meaning: MeaningUse = .unused
    package var widening: Widening = Widening()
    /// How the query was read, if the request asked.
    package var explanation: Explanation?
    /// Set when the query asks for one day of the year, so that views can say how long ago each result was.
    package var isForDayOfYear: Bool = false

    /// Whether `related`, or else `rows`, are ranked by meaning as well as by words.
    package var usesMeaning: Bool { meaning.isRanked }
}

package struct ScorePart: Equatable, Sendable {
    package let name: String
    package let score: Double
}
