import DaybookModel
import DaybookSearch

/// The matches counted by a field, a tag or the weekday: a row and a bar for each value.
package struct CountsView {
    private static let widestValue: Int = 32
    private static let longestBar: Int = 30

    private let counts: [ValueCount]
    private let key: String
    private let layout: Layout

    package init(_ counts: [ValueCount], by key: String, layout: Layout) {
        self.counts = counts
        self.key = key
        self.layout = layout
    }

    package var lines: [StyledText] {
        guard let most = counts.map(\.count).max() else {
            return layout.paragraph(
                "No matching entry has a \"\(key)\". Count by tag, by weekday, or by a field's name.")
        }
        let values = counts.map { StyledText($0.value).onOneLine.truncated(to: Self.widestValue) }
        let valueWidth = values.map(\.width).max() ?? 0
        let countWidth = most.grouped.count
        let free = (layout.width ?? 80) - valueWidth - countWidth - 3
        let scale = BarScale(largest: most, room: min(free, Self.longestBar))
        return zip(values, counts).map { $0.padded(to: valueWidth + 2) + scale.row(for: $1.count) }
    }
}
