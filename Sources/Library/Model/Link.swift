import DaybookText

/// A wikilink, or a Markdown link to a file.
package struct Link: Equatable, Sendable {
    /// In bytes. No path is longer, and the bound keeps one pass over a text linear.
    private static let longest: Int = 1000

    /// A name or a path, without a heading or a label.
    package let target: String
    /// The bytes of the text that it takes.
    package let range: Range<Int>

    /// In order. Code has none, and an address on the web is none.
    package static func all(in text: UnsafeBufferPointer<UInt8>) -> [Link] {
        var links: [Link] = []
        var code = CodeSpans()
        var opening: Int?
        var next = 0
        while links.count < Limits.inlineTags,
            let bracket = text.firstIndex(of: UInt8(ascii: "["), or: UInt8(ascii: "]"), from: next)
        {
            next = bracket + 1
            guard text[bracket] == UInt8(ascii: "]") else {
                opening = bracket
                continue
            }
            guard let start = opening else { continue }
            opening = nil
            guard let link = wikilink(start..<next, in: text) ?? markdownLink(label: start..<next, in: text) else {
                continue
            }
            if !code.contain(start, in: text) { links.append(link) }
        }
        return links
    }

    /// "[[Target#Heading|label]]", and Org's "[[file:target.org][label]]". `inner` has one bracket at each end.
    private static func wikilink(_ inner: Range<Int>, in text: UnsafeBufferPointer<UInt8>) -> Link? {
        guard inner.count < longest, inner.lowerBound > 0, text[inner.lowerBound - 1] == UInt8(ascii: "["),
            text[inner.upperBound...].first.map("][".utf8.contains) == true, !text[inner].contains(0x0A)
        else { return nil }
        // In a table the bar is written after a backslash.
        var target = text[inner].dropFirst().prefix { !"]|#\\".utf8.contains($0) }
        if target.starts(with: "file:".utf8) { target = target.dropFirst("file:".utf8.count) }
        let name = String(utf8: target).trimmed
        guard !name.isEmpty, !target.drop(while: \.isASCIILetter).starts(with: "://".utf8) else { return nil }
        return Link(target: name, range: inner.lowerBound + 1..<inner.upperBound - 1)
    }

    /// "[label](My%20note.md#heading "title")", "[label](<My note.md>)", and the definition "[label]: note.md".
    private static func markdownLink(label: Range<Int>, in text: UnsafeBufferPointer<UInt8>) -> Link? {
        let isDefinition = text[label.upperBound...].starts(with: ": ".utf8)
        guard isDefinition || text[label.upperBound...].first == UInt8(ascii: "(") else { return nil }
        var depth = 0
        let written = text[(label.upperBound + 1)...].prefix(longest).prefix { byte in
            depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
            return depth >= 0 && !"\n[\"#>".utf8.contains(byte)
        }
        let address = String(utf8: written.drop { " <".utf8.contains($0) }).trimmed
        let hasScheme = address.utf8.drop { $0.isLetterOrDigit || $0 == UInt8(ascii: "-") }.first == UInt8(ascii: ":")
        guard !address.isEmpty, !hasScheme, !isDefinition || address.hasSuffix(".md") else { return nil }
        return Link(target: address.percentDecoded, range: label.lowerBound + 1..<label.upperBound - 1)
    }
}

extension String {
    /// With "%20" as a space, and so on. It stays as it is if that would not give UTF-8.
    package var percentDecoded: String {
        let pieces = utf8.split(separator: UInt8(ascii: "%"), omittingEmptySubsequences: false)
        var bytes = Array(pieces[0])
        for piece in pieces.dropFirst() {
            let digits = piece.prefix(2).filter(\.isLetterOrDigit)
            let code = digits.count == 2 ? UInt8(String(utf8: digits), radix: 16) : nil
            bytes += code.map { [$0] + piece.dropFirst(2) } ?? [UInt8(ascii: "%")] + piece
        }
        return String(validating: bytes, as: UTF8.self) ?? self
    }
}
