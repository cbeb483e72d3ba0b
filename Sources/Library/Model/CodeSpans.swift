import DaybookText

/// Finds what Markdown marks as code: fenced blocks, and text between backticks on one line.
struct CodeSpans {
    private static let backtick: UInt8 = 0x60
    private static let tilde: UInt8 = 0x7E

    /// They are found at the first question, since most texts give no reason to ask.
    private var ahead: ArraySlice<Range<Int>>?

    /// The offsets must not fall from one call to the next.
    mutating func contain(_ offset: Int, in text: UnsafeBufferPointer<UInt8>) -> Bool {
        ahead = (ahead ?? Self.ranges(in: text)[...]).drop { $0.upperBound <= offset }
        return ahead?.first?.contains(offset) == true
    }

    /// In order, without overlaps.
    static func ranges(in text: UnsafeBufferPointer<UInt8>) -> [Range<Int>] {
        guard text.reduce(0 as UInt8, { $0 | ($1 == backtick || $1 == tilde ? 1 : 0) }) != 0 else { return [] }
        var ranges: [Range<Int>] = []
        var fence: Range<Int>?
        var start = 0
        while start < text.count {
            let end = text[start...].firstIndex(of: 0x0A) ?? text.count
            defer { start = end + 1 }
            // A fence may be indented, or stand in a quotation or a list.
            guard let first = text[start..<end].firstIndex(where: { $0 > 0x20 && $0 != 0x3E && $0 != 0x2D }) else {
                continue
            }
            let sign = text[first]
            let signs = run(at: first, in: text)
            let after = text[signs.upperBound..<end]
            if let open = fence {
                guard sign == text[open.lowerBound], signs.count >= open.count, after.allSatisfy({ $0 <= 0x20 }) else {
                    continue
                }
                ranges.append(open.lowerBound..<end)
                fence = nil
            } else if signs.count >= 3 && (sign == backtick || sign == tilde) && !after.contains(sign) {
                fence = signs
            } else {
                ranges += spans(inLine: first..<end, of: text)
            }
        }
        // A row of tildes that nothing closes is more likely a divider.
        if let fence, text[fence.lowerBound] == backtick { ranges.append(fence.lowerBound..<text.count) }
        return ranges
    }

    private static func spans(inLine line: Range<Int>, of text: UnsafeBufferPointer<UInt8>) -> [Range<Int>] {
        var runs: [Range<Int>] = []
        while let next = text[(runs.last?.upperBound ?? line.lowerBound)..<line.upperBound].firstIndex(of: backtick) {
            runs.append(run(at: next, in: text))
        }
        guard runs.count > 1 else { return [] }
        // Knowing the last run of each length spares a search for a closer that is not there.
        let last = Dictionary(runs.map { ($0.count, $0) }, uniquingKeysWith: { $1 })
        var spans: [Range<Int>] = []
        var opener: Range<Int>?
        for run in runs {
            if let open = opener {
                guard run.count == open.count else { continue }
                spans.append(open.lowerBound..<run.upperBound)
                opener = nil
            } else if last[run.count] != run {
                // After a letter it is an apostrophe, as in "don`t".
                let before = run.lowerBound > 0 ? text[run.lowerBound - 1] : 0
                if !before.isASCIILetter && before != 0x5C { opener = run }
            }
        }
        return spans
    }

    private static func run(at start: Int, in text: UnsafeBufferPointer<UInt8>) -> Range<Int> {
        start..<(text[start...].firstIndex { $0 != text[start] } ?? text.count)
    }
}
