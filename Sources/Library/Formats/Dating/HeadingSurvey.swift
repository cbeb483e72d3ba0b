import DaybookText

/// How a file marks the start of its entries, learnt from its first lines.
struct HeadingSurvey {
    /// The lines that one style would start entries at.
    private struct Tally {
        let firstLine: Int
        let followsProse: Bool
        /// Past the file's first lines.
        let startsLate: Bool
        var count: Int = 0
        /// Those that the usual styles find too.
        var usualCount: Int = 0
        var hasLabel: Bool = false
    }

    private static let ownStyleBytes: Int = 1 << 16
    /// Further down a note, a date on its own line is only part of the text.
    private static let mostLinesBefore: Int = 5
    /// So many such lines make a diary even below a long preface.
    private static let fewestAfterPreface: Int = 8

    let style: DateHeadings.Style
    let hasSeveral: Bool
    /// Whether there is text above the first such line.
    let followsProse: Bool

    /// Nil if no line starts an entry.
    static func of(_ text: ArraySlice<UInt8>, in period: Period) throws -> HeadingSurvey? {
        let usual = try usualStyle(of: text, in: period)
        guard let (style, tally) = try ownStyle(of: text.prefix(ownStyleBytes), in: period) else { return usual }
        let own = HeadingSurvey(style: style, hasSeveral: tally.count > 1, followsProse: tally.followsProse)
        guard let usual else { return own }
        // A few headings that mention dates must not change how a plainly headed file is read.
        let isMostlyOwn = tally.usualCount * 2 <= tally.count
        let isBelowUsual = usual.hasSeveral && tally.usualCount == 0
        return own.hasSeveral && isMostlyOwn && !isBelowUsual ? own : usual
    }

    private static func usualStyle(of text: ArraySlice<UInt8>, in period: Period) throws -> HeadingSurvey? {
        for style in [DateHeadings.Style.markdown, .plain] {
            let lines = TextStream(bytes: text)
            var finder = DateHeadings(style: style, period: period)
            var found = 0
            var linesBefore = 0
            var followsProse = false
            while found < 2, let line = try lines.nextLine() {
                if finder.start(in: line)?.hasFalseYear == false {
                    found += 1
                } else if found == 0 && !line.isBlank {
                    linesBefore += 1
                    followsProse = followsProse || Heading(line) == nil
                }
                try lines.skipLineEnds()
                if style == .plain && linesBefore > mostLinesBefore { break }
            }
            if found > 0 { return HeadingSurvey(style: style, hasSeveral: found > 1, followsProse: followsProse) }
        }
        return nil
    }

    private static func ownStyle(of text: ArraySlice<UInt8>, in period: Period) throws -> (DateHeadings.Style, Tally)? {
        let stream = TextStream(bytes: text)
        var fence = CodeFence()
        var lines = DatedLines(period: period)
        var tallies: [DateHeadings.Style: Tally] = [:]
        var linesByMarker: [String: Int] = [:]
        var linesBefore = 0
        var hasProse = false
        while let line = try stream.nextLine() {
            guard !fence.toggles(at: line), !fence.isOpen else { continue }
            let isHeading = Heading(line) != nil
            let isText = !line.isBlank && !DateHeadings.isRule(line)
            if let found = lines.next(line) {
                let style = DatedLines.style(of: found)
                let isLate = !isHeading && linesBefore > mostLinesBefore
                var tally = tallies[style] ?? Tally(firstLine: stream.line, followsProse: hasProse, startsLate: isLate)
                tally.count += 1
                tally.hasLabel = tally.hasLabel || !found.label.isEmpty
                let isAlone = found.marker.isEmpty && found.date.title.isEmpty
                if !found.isPartial && found.date.text.hasYear && found.label.isEmpty && (isHeading || isAlone) {
                    tally.usualCount += 1
                }
                tallies[style] = tally
                lines.accept(found)
            }
            guard isText else { continue }
            if isHeading || DatedLine.isBullet(line) { linesByMarker[DatedLine.marker(of: line), default: 0] += 1 }
            linesBefore += 1
            hasProse = hasProse || !isHeading
        }
        let likely = tallies.filter { style, tally in
            guard case .own(let marker, let label) = style else { return false }
            if tally.startsLate && (tally.count < fewestAfterPreface || DatedLine.isBullet(marker + " ")) {
                return false
            }
            let isLoneHeading = label == nil && !tally.hasLabel && !tally.followsProse
            return (tally.count > 1 || isLoneHeading) && tally.count * 2 > linesByMarker[marker, default: 0]
        }
        // Of two styles, the one that comes first is the outer.
        return likely.filter { $0.value.count > 1 }.min { $0.value.firstLine < $1.value.firstLine }
            ?? likely.min { $0.value.firstLine < $1.value.firstLine }
    }
}
