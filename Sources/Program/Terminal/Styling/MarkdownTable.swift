import DaybookText

/// Lines up the columns of a Markdown table, which taking out its cells' marks has shifted.
enum MarkdownTable {
    private static let bar: StyledText = StyledText(" │ ", .faint)
    private static let widestInAPipe: Int = 200

    /// Whether it is the `|---|:-:|` under a table's header.
    static func isRule(_ line: StyledText) -> Bool {
        guard line.spans.count == 1, line.spans[0].style == .plain else { return false }
        let bytes = line.spans[0].text.utf8
        return bytes.allSatisfy("|-: ".utf8.contains) && "|-".utf8.allSatisfy(bytes.contains)
    }

    /// Other lines stay as they are, and so does a table that is wider than `width`.
    static func aligningTables(in lines: [StyledText], width: Int?) -> [StyledText] {
        var lines = lines
        var rule = 1
        while rule < lines.count {
            defer { rule += 1 }
            guard isRule(lines[rule]), isRow(lines[rule - 1]) else { continue }
            let end = lines[rule...].firstIndex { !isRow($0) } ?? lines.count
            let rows = ([lines[rule - 1]] + lines[rule + 1..<end]).map(cells)
            if let table = aligned(rows, width: width ?? widestInAPipe) {
                lines.replaceSubrange(rule - 1..<end, with: table)
            }
            rule = end
        }
        return lines
    }

    private static func aligned(_ rows: [[StyledText]], width: Int) -> [StyledText]? {
        guard rows.allSatisfy({ $0.count == rows[0].count }) else { return nil }
        let widths = rows[0].indices.map { column in rows.map { $0[column].width }.max() ?? 0 }
        guard widths.reduce(0, +) + bar.width * (widths.count - 1) <= width else { return nil }
        let lines = rows.map { row in
            zip(row, widths).dropLast().reduce(StyledText()) { $0 + $1.0.padded(to: $1.1) + bar } + (row.last ?? "")
        }
        let rule = widths.map { String(repeating: "─", count: $0) }.joined(separator: "─┼─")
        return [lines[0], StyledText(rule, .faint)] + lines.dropFirst()
    }

    private static func isRow(_ line: StyledText) -> Bool {
        line.spans.first?.style == .plain && line.spans.first?.text.first == "|"
    }

    /// A bar in code, a link or a match parts no cells.
    private static func cells(of row: StyledText) -> [StyledText] {
        var cells = [StyledText()]
        for span in row.spans {
            let parts =
                span.style == .plain
                ? span.text.split(separator: "|", omittingEmptySubsequences: false) : [span.text[...]]
            for (index, part) in parts.enumerated() {
                if index > 0 { cells.append(StyledText()) }
                cells[cells.count - 1].append(safe: String(part), span.style)
            }
        }
        let inner = cells.dropFirst().map(trimmed)
        return inner.last?.isEmpty == true ? inner.dropLast() : inner
    }

    private static func trimmed(_ cell: StyledText) -> StyledText {
        var spans = cell.onOneLine.spans[...]
        if spans.first?.text.first == " " { spans[0].text.removeFirst() }
        if spans.last?.text.last == " " { spans[spans.count - 1].text.removeLast() }
        return StyledText(spans)
    }
}
