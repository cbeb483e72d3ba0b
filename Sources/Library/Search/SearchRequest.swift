/// What to look for, and how.
package struct SearchRequest: Equatable, Sendable {
    package enum Sort: String, CaseIterable, Sendable {
        case relevance, newest, oldest
    }

    /// Nil means every entry.
    package var query: String?
    package var sort: Sort = .relevance
    /// Any of the words will do.
    package var anyWord: Bool = false
    /// Every word is read as if it were quoted.
    package var isExact: Bool = false
    /// A plain substring that the title or the body must hold too.
    package var contains: String?
    /// The last word may be only begun.
    package var isTyping: Bool = false
    package var explains: Bool = false

    package init(query: String? = nil) {
        self.query = query
    }

    package var isForEverything: Bool { query == nil && contains == nil }
}
