/// Writes a tag the way a query must have it.
package enum TagFilter {
    /// `tag:sea` or `tag:"night walk"`. A quotation mark cannot be escaped, so a wildcard stands in for it.
    package static func text(for tag: String) -> String {
        let scalars = tag.unicodeScalars.map { QueryLexer.isQuote($0) ? "*" : $0 }
        let name = String(String.UnicodeScalarView(scalars))
        return scalars.allSatisfy(QueryLexer.continuesWord) ? "tag:" + name : "tag:\"\(name)\""
    }
}
