/// What a view knows of where it is shown.
package struct Layout: Sendable {
    /// Nil in a pipe, where lines are left whole.
    package let width: Int?
    package let hasColor: Bool
    /// How a suggested command must begin to reach the same journal.
    package let program: String

    package init(width: Int?, hasColor: Bool, program: String = "daybook") {
        self.program = program
        self.width = width
        self.hasColor = hasColor
    }

    /// The lines of a text, each indented. `label` stands in the first line's indent.
    package func paragraph(_ text: StyledText, indent: Int = 0, label: StyledText = "") -> [StyledText] {
        indented(shown(text).wrapped(to: width.map { $0 - indent }), by: indent, label: label)
    }

    /// A paragraph that leaves no lone word on its last line.
    package func excerpt(_ text: StyledText, indent: Int = 0) -> [StyledText] {
        indented(shown(text).wrappedAsExcerpt(to: width.map { $0 - indent }), by: indent, label: "")
    }

    func shown(_ text: StyledText) -> StyledText { hasColor ? text : text.marked }

    private func indented(_ lines: [StyledText], by indent: Int, label: StyledText) -> [StyledText] {
        lines.enumerated().map { index, line in
            line.isEmpty && index > 0 ? line : (index == 0 ? label : "").padded(to: indent) + line
        }
    }

    /// Names in a column, with what is said of each beside it.
    package func table(_ rows: [(name: StyledText, text: StyledText)], indent: Int = 0) -> [StyledText] {
        let column = indent + 2 + (rows.map(\.name.width).filter { $0 <= 28 }.max() ?? 0)
        return rows.flatMap { name, text in
            let label = StyledText().padded(to: indent) + name
            return label.width < column
                ? paragraph(text, indent: column, label: label) : [label] + paragraph(text, indent: column)
        }
    }
}
