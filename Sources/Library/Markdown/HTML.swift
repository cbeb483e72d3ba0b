import DaybookText

/// Text as HTML that loads nothing and runs nothing. `matches` are sorted ranges of the text's UTF-8.
package enum HTML {
    package static func escaped(_ text: String, matches: [Range<Int>] = []) -> String {
        text.withBytes { bytes in
            var renderer = HTMLRenderer(text: bytes, matches: matches)
            renderer.addText(bytes.indices)
            return String(utf8: renderer.html)
        }
    }

    /// Its headings begin at `topHeading`, to fit under the page's own.
    package static func blocks(ofMarkdown text: String, matches: [Range<Int>] = [], topHeading: Int) -> String {
        Sections.of(text).map { section in
            let inside = matches.overlapping(section).map { match in
                let part = match.clamped(to: section)
                return part.lowerBound - section.lowerBound..<part.upperBound - section.lowerBound
            }
            return blocks(ofSection: text.slice(bytes: section), matches: inside, topHeading: topHeading)
        }.joined()
    }

    private static func blocks(ofSection text: String, matches: [Range<Int>], topHeading: Int) -> String {
        text.withBytes { bytes in
            var renderer = HTMLRenderer(text: bytes, matches: matches, topHeading: topHeading)
            if let events = events(in: bytes) {
                renderer.add(JournalDialect.adjusted(events, in: bytes))
            } else {
                renderer.addPlainParagraphs()
            }
            return String(utf8: renderer.html)
        }
    }

    private static func events(in text: Bytes) -> [Event]? {
        let mayHaveTable = text.contains(UInt8(ascii: "|"))
        guard mayHaveTable || Marks.mayOccur(in: text, range: text.indices),
            let events = MD4CBridge.events(in: text, range: text.indices, withTables: true)
        else { return nil }
        guard mayHaveTable, dropsCells(events, in: text) else { return events }
        return MD4CBridge.events(in: text, range: text.indices, withTables: false)
    }

    /// A row with more cells than its table's header would lose the rest.
    private static func dropsCells(_ events: [Event], in text: Bytes) -> Bool {
        var end = 0
        for event in events {
            end = event.range?.upperBound ?? end
            guard event == .close(.row) else { continue }
            let rest = text[end...].prefix { $0 != .lineFeed }.drop { $0 != UInt8(ascii: "|") }
            if rest.contains(where: { $0.isLetterOrDigit || $0 >= 0x80 }) { return true }
        }
        return false
    }
}
