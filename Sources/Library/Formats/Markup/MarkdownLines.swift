import DaybookText

/// Writes Markdown piece by piece. Spaces, line ends and opening signs wait for the next word, so that empty
/// elements leave nothing behind.
struct MarkdownLines {
    private struct Indent {
        /// Such as "- ", until its line is written.
        var first: String?
        let later: String
    }

    /// Deeper lists stay at this depth, or a page could ask for thousands of spaces a line.
    private static let deepestIndent: Int = 12

    /// Written before the next word, such as "## ".
    var marker: String = ""
    private var bytes: [UInt8] = []
    private var indents: [Indent] = []
    private var lineEnds: Int = 0
    private var hasSpace: Bool = false
    private var spans: [String] = []
    /// How many of the spans have had their opening signs written.
    private var writtenSpans: Int = 0
    private var spanStart: Int = 0

    var text: String { String(utf8: bytes).withoutBlankEdges }

    /// Runs of white space become one space.
    mutating func addWords(_ text: [UInt8]) {
        var index = 0
        while index < text.count {
            let isNoBreakSpace = text[index] == 0xC2 && text.dropFirst(index + 1).first == 0xA0
            if text[index] <= 0x20 || isNoBreakSpace { hasSpace = true } else { add(text[index]) }
            index += isNoBreakSpace ? 2 : 1
        }
    }

    mutating func addVerbatim(_ text: [UInt8]) {
        for byte in text where byte != 0x0D {
            if byte == 0x0A { breakLine() } else { add(byte) }
        }
    }

    mutating func addLine(_ text: String, lineEndsBefore: Int) {
        lineEnds = lineEndsBefore == 1 ? 1 : max(lineEnds, lineEndsBefore)
        addWords(Array(text.utf8))
        lineEnds = 1
    }

    mutating func addSpace() { hasSpace = true }

    /// Makes sure of that many line ends before the next word. An item's first block stays on its bullet's line.
    mutating func endLine(times: Int) {
        lineEnds = max(lineEnds, times)
    }

    /// One more line end, up to an empty line.
    mutating func breakLine() { lineEnds = min(lineEnds + 1, 2) }

    mutating func indent(first: String, then marker: String) {
        indents.append(
            Indent(first: first, later: first == "> " ? first : String(repeating: " ", count: first.utf8.count)))
        self.marker = marker
    }

    mutating func outdent() {
        _ = indents.popLast()
        marker = ""
    }

    /// False if such a span is open already.
    mutating func openSpan(_ opener: String) -> Bool {
        guard !spans.contains(opener) else { return false }
        spans.append(opener)
        return true
    }

    mutating func closeSpan(_ closer: String) {
        guard spans.popLast() != nil, writtenSpans > spans.count else { return }
        writtenSpans = spans.count
        // A link whose text is its own address needs no more.
        if closer.opens(with: "]("), bytes.dropFirst(spanStart).elementsEqual(closer.utf8.dropFirst(2).dropLast()) {
            bytes.remove(at: spanStart - 1)
        } else {
            bytes += closer.utf8
        }
    }

    private mutating func add(_ byte: UInt8) {
        if lineEnds > 0 || bytes.isEmpty {
            startLine()
        } else if hasSpace {
            bytes.append(0x20)
        }
        hasSpace = false
        if !marker.isEmpty { bytes += marker.utf8 }
        marker = ""
        if writtenSpans < spans.count {
            bytes += spans[writtenSpans...].joined().utf8
            writtenSpans = spans.count
            spanStart = spans.last == "[" ? bytes.count : .max
        }
        bytes.append(byte)
    }

    private mutating func startLine() {
        let shown = indents.suffix(Self.deepestIndent)
        if !bytes.isEmpty { bytes.append(0x0A) }
        if !bytes.isEmpty && lineEnds > 1 {
            bytes += shown.filter { $0.first == nil && $0.later == "> " }.map { _ in UInt8(ascii: ">") } + [0x0A]
        }
        for index in shown.indices {
            bytes += (indents[index].first ?? indents[index].later).utf8
            indents[index].first = nil
        }
        lineEnds = 0
    }
}
