import DaybookModel
import DaybookText

/// Asks for a tag, or for several.
package struct TagFilter: Hashable, Sendable {
    package enum Reach: Sendable {
        /// That tag, in any case.
        case exact
        /// With any accents too, and the tags below it: `travel` includes `travel/japan`.
        case family
        /// Every tag that starts so.
        case prefix
    }

    package let name: String
    package var reach: Reach
    /// The query ends inside it, so more letters may follow.
    package let isUnfinished: Bool

    package init(_ typed: Words) {
        let hasStar = typed.text.hasSuffix("*")
        name = Tags.cleaned(hasStar ? String(typed.text.dropLast()) : typed.text)
        reach = hasStar ? .prefix : typed.isQuoted ? .exact : .family
        isUnfinished = typed.isUnfinished
    }

    package func matches(_ tag: String) -> Bool {
        guard reach != .exact else { return Tags.key(tag) == Tags.key(name) }
        let given = Folding.loose(Tags.cleaned(tag)).utf8
        let wanted = Folding.loose(name).utf8
        guard given.starts(with: wanted) else { return false }
        return reach == .prefix || [nil, UInt8(ascii: "/")].contains(given.dropFirst(wanted.count).first)
    }

    /// Writes a tag the way a query must have it: `tag:sea` or `tag:"night walk"`. A quotation mark cannot be
    /// escaped, so from there on a wildcard stands in.
    package static func text(for tag: String) -> String {
        let start = tag.unicodeScalars.prefix { !QueryLexer.isQuote($0) }
        let name = start.endIndex == tag.endIndex ? tag : String(start) + "*"
        return start.allSatisfy(QueryLexer.continuesWord) ? "tag:" + name : "tag:\"\(name)\""
    }
}
