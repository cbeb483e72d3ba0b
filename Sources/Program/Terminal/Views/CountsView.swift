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
        // An entry or two must not look like a flood.
        let room = max(min(free, Self.longestBar, most * 3), 0)
        return zip(values, counts).map { value, counted in
            let bar = String(repeating: "■", count: (counted.count * room + most - 1) / most)
            return value.padded(to: valueWidth + 2)
                + StyledText(counted.count.grouped).padded(to: countWidth, alignedRight: true)
                + StyledText(bar.isEmpty ? "" : " " + bar, .chart)
        }
    }
}
