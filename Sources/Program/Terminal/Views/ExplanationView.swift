import DaybookModel
import DaybookSearch

/// What `--explain` adds.
enum ExplanationView {
    static func lines(of explanation: Explanation, layout: Layout) -> [StyledText] {
        layout.paragraph(StyledText("Read as: ", .faint) + StyledText(explanation.reading))
            + explanation.words.flatMap { word in
                let facts = "  \(word.entries.counting("entry", "entries")), rarity \(decimal(word.rarity))"
                let rows = word.expansions.map { expansion in
                    let more = expansion.terms.count > 12 ? " and \((expansion.terms.count - 12).grouped) more" : ""
                    return (
                        StyledText("×\(decimal(expansion.weight)) \(expansion.kind)", .faint),
                        StyledText(expansion.terms.prefix(12).joined(separator: ", ") + more)
                    )
                }
                return layout.paragraph(StyledText(word.typed, .heading) + StyledText(facts, .faint))
                    + layout.table(rows, indent: 2)
            }
    }

    static func score(of row: ResultRow) -> StyledText {
        let parts = row.scoreParts.map { "\($0.name) \(decimal($0.score))" }.joined(separator: " + ")
        return StyledText("score \(decimal(row.score))" + (parts.isEmpty ? "" : " = " + parts), .faint)
    }

    private static func decimal(_ value: Double) -> String {
        let hundredths = value.isFinite ? Int((value * 100).rounded()) : 0
        return "\(hundredths / 100).\((hundredths % 100).padded(to: 2))"
    }
}
