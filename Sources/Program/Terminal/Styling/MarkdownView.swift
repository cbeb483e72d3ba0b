import DaybookMarkdown
import DaybookModel
import DaybookText

/// An entry's text with its Markdown presented and its matches marked. Every range is of `text.utf8`.
package struct MarkdownView {
    private let text: String
    private let matches: [Range<Int>]
    private let current: Range<Int>?

    /// Of the sorted `matches`, `current` is the one that the reader has jumped to.
    package init(_ text: String, matches: [Range<Int>] = [], current: Range<Int>? = nil) {
        self.text = text
        self.matches = matches
        self.current = current
    }

    /// Wrapped, with the rest of a list's item or a quotation hanging under its first words.
    package func lines(layout: Layout) -> [StyledText] {
        Sections.of(text).flatMap { lines(in: $0, layout: layout) }
    }

    package func lines(in range: Range<Int>, layout: Layout) -> [StyledText] {
        guard let presentation = Presentation(of: text, in: range, matches: matches, for: .reading) else {
            return layout.paragraph(asWritten(range))
        }
        let words = MarkdownTable.aligningTables(
            in: presentation.lines.map { layout.shown(styled($0)) }, width: layout.width)
        let lines = zip(presentation.lines, words).flatMap { wrapped($1, in: $0.margin, layout: layout) }
        return lines.isEmpty ? [""] : lines
    }

    /// A stretch of the text, which may begin or end anywhere, on one line.
    package func excerpt(_ range: Range<Int>) -> StyledText {
        guard let presentation = Presentation(of: text, in: range, matches: matches, for: .excerpt) else {
            return asWritten(range).onOneLine
        }
        var excerpt = StyledText()
        var isAfterHeading = false
        for line in presentation.lines where !line.runs.isEmpty {
            let words = styled(line)
            guard !MarkdownTable.isRule(words) else { continue }
            let sign = line.margin.first.trimmed
            let isHeading = line.runs.contains { $0.traits.contains(.heading) }
            if !excerpt.isEmpty {
                excerpt += sign.isEmpty && (isAfterHeading || isHeading) ? StyledText(" · ", .faint) : " "
            }
            if !sign.isEmpty { excerpt += StyledText(sign, .faint) + " " }
            excerpt += words
            isAfterHeading = isHeading
        }
        return (excerpt.isEmpty ? asWritten(range) : excerpt).onOneLine
    }

    private func wrapped(_ words: StyledText, in margin: Margin, layout: Layout) -> [StyledText] {
        guard !words.isEmpty else { return [StyledText(margin.first.isBlank ? "" : margin.first, .faint)] }
        // Deep nesting in a narrow window would leave no room for the words.
        guard margin.first.count * 2 < layout.width ?? Int.max else {
            return (StyledText(margin.first.trimmed + " ", .faint) + words).wrapped(to: layout.width)
        }
        return words.wrapped(to: layout.width.map { $0 - margin.first.count }).enumerated().map { index, row in
            let start = index == 0 ? margin.first : margin.hanging
            return StyledText(start, start.isBlank ? .plain : .faint) + row
        }
    }

    private func asWritten(_ range: Range<Int>) -> StyledText {
        var styled = StyledText()
        var done = range.lowerBound
        for tag in tags(in: range) {
            styled.append(text, in: done..<tag.lowerBound, .plain, matches: matches, current: current)
            styled.append(text, in: tag, .tag, matches: matches, current: current)
            done = tag.upperBound
        }
        styled.append(text, in: done..<range.upperBound, .plain, matches: matches, current: current)
        return styled
    }

    private func tags(in range: Range<Int>) -> [Range<Int>] {
        // A sign straight after a mark, as in "\#", begins no tag.
        let isAfterEscape = range.lowerBound > 0 && text.withBytes { $0[range.lowerBound - 1] == UInt8(ascii: "\\") }
        return Tags.inlineRanges(in: text.slice(bytes: range)).filter { $0.lowerBound > 0 || !isAfterEscape }
            .map { range.lowerBound + $0.lowerBound..<range.lowerBound + $0.upperBound }
    }

    private func styled(_ line: Presentation.Line) -> StyledText {
        var styled = StyledText()
        for run in line.runs {
            let style = Self.style(for: run.traits)
            if let replacement = run.replacement {
                let match = matches.overlapping(run.source).first
                styled += StyledText(replacement, match == nil ? style : match == current ? .currentMatch : .match)
            } else if style == .plain {
                styled += asWritten(run.source)
            } else {
                styled.append(text, in: run.source, style, matches: matches, current: current)
            }
        }
        return styled
    }

    /// A span has one style, so the trait that says most wins.
    private static func style(for traits: Presentation.Traits) -> Style {
        if traits.contains(.aside) { return .faint }
        if traits.contains(.struck) { return .struck }
        if traits.contains(.code) { return .code }
        if traits.contains(.link) { return .link }
        if !traits.isDisjoint(with: [.heading, .strong]) { return .heading }
        return traits.contains(.emphasis) ? .emphasis : .plain
    }
}
