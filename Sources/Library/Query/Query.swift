import DaybookModel

/// What was typed, as a tree. It knows nothing of the index.
package indirect enum Query: Equatable, Sendable {
    case words(Words)
    case filter(Filter)
    case all([Query])
    case any([Query])
    case near([Query])
    case not(Query)
}

/// A bare word, with any `*` still in it, or the text between two quotes.
package struct Words: Equatable, Sendable {
    package enum Field: String, Sendable {
        case title, body
    }

    package let text: String
    package var isQuoted: Bool
    package var field: Field?
    /// The query ends inside it, so more letters may follow.
    package var isUnfinished: Bool

    package init(_ text: String, isQuoted: Bool = false, field: Field? = nil, isUnfinished: Bool = false) {
        self.text = text
        self.isQuoted = isQuoted
        self.field = field
        self.isUnfinished = isUnfinished
    }
}

package enum Filter: Equatable, Sendable {
    case tag(String)
    case starred
    /// Day numbers; the range may be empty.
    case days(Range<Int>)
    case dayOfYear(month: Int, day: Int)
    case contains(String)
}
