import DaybookText

extension StyledText {
    private struct Cell {
        let character: Character
        let style: Style
        let width: Int
    }

    /// Its lines, none wider than `width`. They break at spaces, or between wide characters.
    /// With no width they break only where the text does.
    package func wrapped(to width: Int?) -> [StyledText] {
        guard let width = width.map({ max($0, 2) }) else { return lines }
        var result: [StyledText] = []
        var cells: [Cell] = []
        var used = 0
        var lastBreak = 0
        func add(_ cell: Cell) {
            if let last = cells.last, Self.mayBreak(between: last, and: cell) { lastBreak = cells.count }
            while used + cell.width > width {
                let end = lastBreak > 0 && cell.character != " " ? lastBreak : cells.count
                result.append(StyledText(cells[..<end]))
                cells.removeFirst(end)
                used = cells.reduce(0) { $0 + $1.width }
                lastBreak = 0
                if cell.character == " " { return }
            }
            cells.append(cell)
            used += cell.width
        }
        for span in spans {
            for character in span.text {
                if character == "\n" {
                    result.append(StyledText(cells[...]))
                    cells = []
                    used = 0
                    lastBreak = 0
                } else if character == "\t" {
                    for _ in used % 4..<4 { add(Cell(character: " ", style: span.style, width: 1)) }
                } else {
                    add(Cell(character: character, style: span.style, width: character.displayWidth))
                }
            }
        }
        return result + [StyledText(cells[...])]
    }

    /// The same for an excerpt, whose last line is never one word alone. A word that is only context is given up;
    /// any other is joined by words from the line above.
    package func wrappedAsExcerpt(to width: Int?) -> [StyledText] {
        let lines = wrapped(to: width)
        guard let width, lines.count > 1, let last = lines.last, last.isOneWord else { return lines }
        let ellipsis = StyledText("…", .faint)
        let above = lines[lines.count - 2]
        let isContext = last.spans.last == ellipsis.spans.last && !last.spans.contains { $0.style == .match }
        if isContext && above.width < width && !above.isOneWord { return lines.dropLast(2) + [above + ellipsis] }
        let narrower = (width * 2 / 3..<width).reversed().lazy.map { wrapped(to: $0) }
        return narrower.first { $0.count == lines.count && $0.last?.isOneWord == false } ?? lines
    }

    /// Scripts without spaces have no lone words, only lone characters.
    private var isOneWord: Bool {
        let text = plainText
        return !text.contains(" ") && text.count(where: { $0.displayWidth == 2 }) < 3
    }

    /// At most `width` wide, ending in an ellipsis if it was cut. It must be on one line.
    package func truncated(to width: Int) -> StyledText {
        guard self.width > width else { return self }
        var result = StyledText()
        var room = width - 1
        for span in spans where room >= 0 {
            let fitting = span.text.prefix {
                room -= $0.displayWidth
                return room >= 0
            }
            result.append(safe: String(fitting), span.style)
        }
        return width > 0 ? result + StyledText("…", .faint) : StyledText()
    }

    /// The same, but it is the start that gives way.
    func truncatedAtStart(to width: Int) -> StyledText {
        guard self.width > width else { return self }
        var kept: [Span] = []
        var room = width - 1
        for span in spans.reversed() where room >= 0 {
            let fitting = span.text.reversed().prefix {
                room -= $0.displayWidth
                return room >= 0
            }
            kept.append(Span(text: String(fitting.reversed()), style: span.style))
        }
        return StyledText("…", .faint) + StyledText(kept.reversed()[...])
    }

    package func padded(to width: Int, alignedRight: Bool = false) -> StyledText {
        let spaces = StyledText(String(repeating: " ", count: max(0, width - self.width)))
        return alignedRight ? spaces + self : self + spaces
    }

    private var lines: [StyledText] {
        guard spans.contains(where: { $0.text.withBytes { $0.contains(0x0A) } }) else { return [self] }
        var lines = [StyledText()]
        for span in spans {
            for (index, part) in span.text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
                if index > 0 { lines.append(StyledText()) }
                lines[lines.count - 1].append(safe: String(utf8: part), span.style)
            }
        }
        return lines
    }

    /// Without the spaces at its end.
    private init(_ cells: ArraySlice<Cell>) {
        self.init()
        for cell in cells[..<(cells.lastIndex { $0.character != " " }.map { $0 + 1 } ?? cells.startIndex)] {
            if spans.last?.style != cell.style { spans.append(Span(text: "", style: cell.style)) }
            spans[spans.count - 1].text.append(cell.character)
        }
    }

    private static func mayBreak(between before: Cell, and after: Cell) -> Bool {
        if before.character == " " { return true }
        guard before.width == 2 || after.width == 2 else { return false }
        return !"、。，．！？）」』】ー]".contains(after.character) && !"（「『【[".contains(before.character)
    }
}
