import DaybookText

/// Where journals differ from the Markdown that md4c reads.
enum JournalDialect {
    static func adjusted(_ events: [Event], in text: Bytes) -> [Event] {
        readingEmbeds(keepingLiteralSigns(events, in: text), in: text)
    }

    /// Obsidian's `![[pier.jpg]]`, which md4c leaves as text, is a wikilink.
    private static func readingEmbeds(_ events: [Event], in text: Bytes) -> [Event] {
        var result: [Event] = []
        var isInCode = false
        for event in events {
            if event == .open(.code) || event == .open(.codeBlock) { isInCode = true }
            if event == .close(.code) || event == .close(.codeBlock) { isInCode = false }
            guard case .text(var rest) = event, !isInCode else {
                result.append(event)
                continue
            }
            while let opening = text.find("![[", in: rest), let closing = text.find("]]", in: opening..<rest.upperBound)
            {
                let target = opening + 3..<closing
                let link = Node.wikilink(target: String(utf8: text[target]))
                result += [.text(rest.lowerBound..<opening), .open(link), .text(target), .close(link)]
                rest = closing + 2..<rest.upperBound
            }
            result.append(.text(rest))
        }
        return result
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
