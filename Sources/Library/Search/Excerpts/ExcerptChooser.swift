import DaybookText

/// Picks the passage of a body where the rarest words gather, and a second if it leaves a word out.
struct ExcerptChooser {
    /// In terminal columns: about two lines.
    private static let width: Int = 140

    let body: String
    let matches: [Match]
    /// The matches merged and widened to whole graphemes.
    let highlights: [Range<Int>]

    /// Around `wanted`, or else around the best matches, and the offset at which those start.
    func excerpts(around wanted: Range<Int>?) -> (excerpts: [Excerpt], bestMatch: Int?) {
        guard !body.isBlank else { return ([], nil) }
        if let wanted = wanted?.clamped(to: 0..<body.utf8.count) {
            return ([excerpt(of: passage(around: wanted, width: Self.width))], wanted.lowerBound)
        }
        guard let first = bestWindow(among: matches) else {
            return ([excerpt(of: passage(around: 0..<0, width: Self.width))], nil)
        }
        return (excerpts(startingWith: first), first.lowerBound)
    }

    private func excerpts(startingWith first: Range<Int>) -> [Excerpt] {
        let passage = passage(around: first, width: Self.width)
        let shown = Dictionary(
            matches.filter { passage.overlaps($0.range) }.map { ($0.word, $0.worth) }, uniquingKeysWith: max)
        let most = shown.values.max() ?? 0
        let others = matches.filter { shown[$0.word] == nil && $0.worth > most * 0.02 }
        guard let second = bestWindow(among: others) else { return [excerpt(of: passage)] }
        let two = [first, second].sorted { $0.lowerBound < $1.lowerBound }.map {
            self.passage(around: $0, width: Self.width * 2 / 3)
        }
        guard two[0].upperBound + 1 < two[1].lowerBound else {
            return [excerpt(of: min(two[0].lowerBound, two[1].lowerBound)..<max(two[0].upperBound, two[1].upperBound))]
        }
        return two.map(excerpt)
    }

    /// From the first to the last match of the best stretch that fits.
    private func bestWindow(among matches: [Match]) -> Range<Int>? {
        var best: (value: Float, range: Range<Int>)?
        var worths = [Float](repeating: 0, count: (matches.lazy.map(\.word).max() ?? 0) + 2)
        // A huge entry may have millions of matches, and its best passage is not worth weighing them all.
        let stride = 1 + matches.count / 20_000
        for start in Swift.stride(from: 0, to: matches.count, by: stride) {
            let opening = matches[start].range
            let window = matches[start...].prefix {
                $0.range.upperBound - opening.lowerBound <= max(Self.width - 20, opening.count)
            }
            var value: Float = 0
            var end = opening.upperBound
            for match in window {
                // A word counts in full once, and a little for each repeat.
                let gain = match.worth - worths[match.word + 1]
                value += max(gain, 0) + 0.02 * match.worth
                guard gain > 0 else { continue }
                worths[match.word + 1] = match.worth
                end = max(end, match.range.upperBound)
            }
            for match in window { worths[match.word + 1] = 0 }
            value *= 1 - 0.002 * Float(min(end - opening.lowerBound, Self.width))
            if value > best?.value ?? -1 { best = (value, opening.lowerBound..<end) }
        }
        return best?.range
    }

    /// Adds context up to `width`, more after than before, and cuts between words.
    private func passage(around core: Range<Int>, width: Int) -> Range<Int> {
        let range = body.withBytes { text in
            var spare = max(width - Self.columns(text[core]), 16)
            let wanted = Self.retreat(in: text, from: core.lowerBound, columns: spare * 2 / 5)
            spare -= Self.columns(text[wanted..<core.lowerBound])
            var end = core.upperBound
            while end < text.count && (spare > 0 || text[end].continuesScalar) {
                spare -= Self.columns(text[end...end])
                end += 1
            }
            var start = Self.retreat(in: text, from: wanted, columns: spare)
            // Text without spaces is cut anywhere.
            if start > 0, let space = text[start - 1..<core.lowerBound].prefix(30).firstIndex(where: { $0 <= 0x20 }) {
                start = space + 1
            }
            if end < text.count, let space = text[core.upperBound...end].suffix(30).lastIndex(where: { $0 <= 0x20 }) {
                end = space
            }
            while start < end && text[start] <= 0x20 { start += 1 }
            while end > start && text[end - 1] <= 0x20 { end -= 1 }
            return start..<end
        }
        var cursor = GraphemeCursor(body)
        return cursor.widened(range)
    }

    private func excerpt(of range: Range<Int>) -> Excerpt {
        let inside = highlights.lazy.filter { $0.overlaps(range) }.map { $0.clamped(to: range) }
        let (isStart, isEnd) = body.withBytes { text in
            (text[..<range.lowerBound].allSatisfy { $0 <= 0x20 }, text[range.upperBound...].allSatisfy { $0 <= 0x20 })
        }
        return Excerpt(
            text: body.slice(bytes: range),
            matches: inside.map { $0.lowerBound - range.lowerBound..<$0.upperBound - range.lowerBound },
            offset: range.lowerBound, isStartOfBody: isStart, isEndOfBody: isEnd)
    }

    private static func retreat(in text: UnsafeBufferPointer<UInt8>, from offset: Int, columns: Int) -> Int {
        var start = offset
        var spare = columns
        while start > 0 && (spare > 0 || (start < text.count && text[start].continuesScalar)) {
            start -= 1
            spare -= Self.columns(text[start...start])
        }
        return start
    }

    /// A rough width from lead bytes alone: from U+3000 up, characters are wide.
    private static func columns(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> Int {
        bytes.reduce(0) { $0 + ($1.continuesScalar ? 0 : $1 >= 0xE3 ? 2 : 1) }
    }
}
