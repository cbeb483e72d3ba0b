/// Writes a tag the way a query must have it.
package enum TagFilter {
    /// `tag:sea` or `tag:"night walk"`. A quotation mark cannot be escaped, so from there on a wildcard stands in.
    package static func text(for tag: String) -> String {
        let start = tag.unicodeScalars.prefix { !QueryLexer.isQuote($0) }
        let name = start.endIndex == tag.endIndex ? tag : String(start) + "*"
        return start.allSatisfy(QueryLexer.continuesWord) ? "tag:" + name : "tag:\"\(name)\""
    }
}
