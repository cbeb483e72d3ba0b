import DaybookSearch
import DaybookText

/// One match with the words around it. Its ranges are of `text.utf8`.
package struct Mention: Equatable, Sendable {
    package enum Field: String, Sendable {
        case title, body
    }

    /// How many characters of context are taken on each side, before cutting between words.
    private static let reach: Int = 70

    package let field: Field
    /// The whole title or body.
    package let text: String
    package let match: Range<Int>
    package let context: Range<Int>

    /// In the order of reading.
    package static func all(in row: ResultRow) -> [Mention] {
        row.titleMatches.map { Mention(field: .title, text: row.entry.title, match: $0) }
            + row.bodyMatches.map { Mention(field: .body, text: row.entry.body, match: $0) }
    }

    private init(field: Field, text: String, match: Range<Int>) {
        self.field = field
        self.text = text
        self.match = match
        context = text.withBytes { bytes in
            let before = Self.length(ofContext: bytes[..<match.lowerBound].reversed(), isBackwards: true)
            let after = Self.length(ofContext: bytes[match.upperBound...], isBackwards: false)
            return match.lowerBound - before..<match.upperBound + after
        }
    }

    /// In bytes. It ends before a space if one is near, and otherwise between two scalars.
    private static func length(ofContext bytes: some Sequence<UInt8>, isBackwards: Bool) -> Int {
        var scalars = 0
        var length = 0
        var lastSpace: Int?
        for byte in bytes {
            if byte <= 0x20 && scalars > reach / 2 { lastSpace = length }
            if !byte.continuesScalar { scalars += 1 }
            // Going backwards, a scalar's first byte is the last that is met.
            if scalars > reach { return lastSpace ?? length + (isBackwards ? 1 : 0) }
            length += 1
        }
        return length
    }
}
