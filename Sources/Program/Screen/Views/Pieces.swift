import DaybookTerminal

// What several views are made of.

extension StyledText {
    /// A line across the screen with facts set into it. The last are left out if there is no room for them.
    static func rule(_ facts: [StyledText], width: Int) -> StyledText {
        let text = StyledText(fitting: facts, with: StyledText(" · ", .faint), into: width - 3)
        let start = StyledText("─ ", .faint) + text + " "
        return start + StyledText(String(repeating: "─", count: max(width - start.width, 0)), .faint)
    }

    /// As many of the parts as fit, and at least some of the first.
    init(fitting parts: [StyledText], with separator: StyledText, into width: Int) {
        let choices = parts.indices.reversed().lazy.map { StyledText(joining: Array(parts[...$0]), with: separator) }
        self = choices.first { $0.width <= width } ?? parts.first?.truncated(to: width) ?? ""
    }
}

extension [StyledText] {
    /// Cut short, or made up with empty lines.
    func filling(rows: Int) -> [StyledText] {
        prefix(Swift.max(rows, 0)) + [StyledText](repeating: "", count: Swift.max(rows - count, 0))
    }

    /// With an ellipsis on the last line if more were to follow.
    func cut(toRows rows: Int, width: Int) -> [StyledText] {
        guard count > rows, rows > 0 else { return Array(prefix(Swift.max(rows, 0))) }
        return prefix(rows - 1) + [(self[rows - 1] + StyledText("…", .faint)).truncated(to: width)]
    }

    var indented: [StyledText] { map { " " + $0 } }
}
