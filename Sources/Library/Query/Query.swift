import DaybookModel

/// What was typed, as a tree. It knows nothing of the index.
package indirect enum Query: Hashable, Sendable {
    case words(Words)
    case filter(Filter)
    case all([Query])
    case any([Query])
    /// Each part within so many words of the one before it. Nil is the usual distance.
    case near([Query], within: [Int?])
    case not(Query)
    /// Words that spell a date: the entries of that day, by its number, and then those that have the words.
    case day(Int, or: Query)
}

/// A bare word, with any `*` still in it, or the text between two quotes.
package struct Words: Hashable, Sendable {
    package enum Field: String, Sendable {
        case title, body
    }

    package let text: String
    package var isQuoted: Bool
    package var field: Field?
    /// The query ends inside it, so more letters may follow.
    package var isUnfinished: Bool
    /// The query ends inside its quotes with a space, so another word may follow.
    package var awaitsWord: Bool = false

    package init(_ text: String, isQuoted: Bool = false, field: Field? = nil, isUnfinished: Bool = false) {
        self.text = text
        self.isQuoted = isQuoted
        self.field = field
        self.isUnfinished = isUnfinished
    }
}

package enum Filter: Hashable, Sendable {
    case tag(TagFilter)
    case starred
    /// A note with no date of its own.
    case undated
    /// A merge left two wordings of one thing in it.
    case conflict
    /// These two turn the whole search to the trash, or to what entries said earlier.
    case trashed, history
    /// Day numbers; the range may be empty.
    case days(Range<Int>)
    /// The day that words of the query spell. Its entries rank above those that only have the words.
    case namedDay(Int)
    case dayOfYear(month: Int, day: Int)
    /// A time that is more than one span of days, such as every Christmas.
    case during(RememberedTime)
    case contains(String)
    case field(FieldFilter)
    /// A followed folder, by its name.
    case folder(String)
    /// The notes whose path has this text in it.
    case path(String)
    /// The entries that link to the note with this name, path or id.
    case links(Words)
    /// The entries that resemble this one.
    case like(id: Int)
}

/// What reading a query needs to know of a journal. A `name:value` that is no filter, field or folder is a word.
package struct JournalNames {
    package var hasField: (String) throws -> Bool = { _ in false }
    package var folders: () throws -> [String] = { [] }
    /// Whether it has entries in or near those days. If not, a bare number such as 1984 is no year.
    package var hasEntriesNear: (DaySpan) throws -> Bool = { _ in true }

    package init() {}
}
