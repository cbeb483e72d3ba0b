import DaybookText

/// Where journals differ from the Markdown that md4c reads.
enum JournalDialect {
    /// How far a closing mark is looked for, in bytes, so that many open ones cost no more than a few.
    private static let longestSpan: Int = 400
    private static let shortestBlockID: Int = 4

    static func adjusted(_ events: [Event], in text: Bytes) -> [Event] {
        readingObsidian(hidingHTML(keepingLiteralSigns(events, in: text), in: text), in: text)
    }

    /// Takes tags such as `<u>` and `<br>` out of the text. Those with an address stay, so that it can be read.
    private static func hidingHTML(_ events: [Event], in text: Bytes) -> [Event] {
        replacingProse(in: events) { range, result in
            var done = range.lowerBound
            for start in range where start >= done && text[start] == UInt8(ascii: "<") {
                guard let tag = HTMLTag(at: start, in: text), tag.kind != .reference,
                    tag.range.upperBound <= range.upperBound
                else { continue }
                result.append(.text(done..<start))
                if tag.kind == .layout { result.append(.entity(tag.range)) }
                done = tag.range.upperBound
            }
            result.append(.text(done..<range.upperBound))
        }
    }

    /// Reads the marks of Obsidian's that md4c leaves as text.
    private static func readingObsidian(_ events: [Event], in text: Bytes) -> [Event] {
        replacingProse(in: events) { whole, result in
            let range = whole.lowerBound..<(startOfBlockID(ending: whole, in: text) ?? whole.upperBound)
            var done = range.lowerBound
            while let span = firstSpan(in: done..<range.upperBound, of: text) {
                result += [.text(done..<span.whole.lowerBound), .open(span.node), .text(span.inner), .close(span.node)]
                done = span.whole.upperBound
            }
            result.append(.text(done..<range.upperBound))
        }
    }

    /// `rewrite` adds what stands for each stretch of text outside code.
    private static func replacingProse(in events: [Event], by rewrite: (Range<Int>, inout [Event]) -> Void) -> [Event] {
        var result: [Event] = []
        var isInCode = false
        for event in events {
            isInCode = event.opensCode || (isInCode && !event.closesCode)
            guard case .text(let range) = event, !isInCode else {
                result.append(event)
                continue
            }
            rewrite(range, &result)
        }
        return result
    }

    /// Obsidian ends a line in " ^3f9a1c" to link to it. A shorter one is more likely a power, as in "x ^2".
    private static func startOfBlockID(ending range: Range<Int>, in text: Bytes) -> Int? {
        let length = text[range].reversed().prefix { $0.isLetterOrDigit || $0 == UInt8(ascii: "-") }.count
        let caret = range.upperBound - length - 1
        guard length >= shortestBlockID, caret >= range.lowerBound, text[caret] == UInt8(ascii: "^"),
            caret == 0 || text[caret - 1].isSpace,
            text[range.upperBound...].first(where: { $0 != 0x20 }).map({ $0 == .lineFeed || $0 == 0x0D }) ?? true
        else { return nil }
        return max(caret - 1, range.lowerBound)
    }

    private struct Span {
        let node: Node
        let whole: Range<Int>
        /// Without its marks.
        let inner: Range<Int>
    }

    /// An embed, `![[pier.jpg]]`; a highlight, `==fog==`; or the kind of a callout, `> [!note]`.
    private static func firstSpan(in range: Range<Int>, of text: Bytes) -> Span? {
        for start in range where text[start].isOne(of: "![=") {
            let near = start..<min(start + longestSpan, range.upperBound)
            func span(_ opener: StaticString, _ closer: StaticString, _ node: (Range<Int>) -> Node) -> Span? {
                let innerStart = start + opener.utf8CodeUnitCount
                guard text.find(opener, in: near.prefix(opener.utf8CodeUnitCount)) != nil,
                    let end = text.find(closer, in: innerStart..<near.upperBound), end > innerStart,
                    !text[innerStart].isSpace, !text[end - 1].isSpace
                else { return nil }
                return Span(
                    node: node(innerStart..<end), whole: start..<end + closer.utf8CodeUnitCount, inner: innerStart..<end
                )
            }
            let before = text[..<start].suffix(2)
            if let embed = span("![[", "]]", { .wikilink(target: String(utf8: text[$0])) }) { return embed }
            if before.last?.isLetterOrDigit != true && before.last != UInt8(ascii: "="),
                let highlight = span("==", "==", { _ in .strong }),
                text[highlight.inner.lowerBound] != UInt8(ascii: "=")
            {
                return highlight
            }
            if before.contains(UInt8(ascii: ">")), let kind = span("[!", "]", { _ in .strong }) { return kind }
        }
        return nil
    }

    /// Gives back as text the signs that a diarist meant as themselves: 2*3*4, don`t and can`t, ~5 km or~so.
    private static func keepingLiteralSigns(_ events: [Event], in text: Bytes) -> [Event] {
        var events = events
        var openings: [Int] = []
        for index in events.indices {
            if case .open = events[index] { openings.append(index) }
            guard case .close(let node) = events[index], let opening = openings.popLast(),
                let (signs, length) = delimiter(of: node),
                let start = events[opening + 1].range?.lowerBound, let end = events[index - 1].range?.upperBound,
                start > 0, text[start - 1].isOne(of: signs)
            else { continue }
            let sign = text[start - 1]
            let count = length ?? text[..<start].reversed().prefix { $0 == sign }.count
            guard start >= count, text[end...].starts(with: repeatElement(sign, count: count)) else { continue }
            let isInsideWord = start > count && text[start - count - 1].isLetterOrDigit
            // As in `War' and `Peace', where a backtick opens a quotation.
            let closesBeforeWord = text[end - 1].isSpace && text[(end + count)...].first?.isLetterOrDigit == true
            guard isInsideWord || closesBeforeWord || (node == .struck && count == 1) else { continue }
            events[opening] = .text(start - count..<start)
            events[index] = .text(end..<end + count)
        }
        return events
    }

    /// The length is nil where any number of signs will do.
    private static func delimiter(of node: Node) -> (signs: StaticString, length: Int?)? {
        switch node {
        case .emphasis: ("*", 1)
        case .strong: ("*", 2)
        case .struck: ("~", nil)
        case .code: ("`", nil)
        default: nil
        }
    }
}
