import DaybookModel

/// Draws counts as bars, in proportion to the largest.
struct BarScale {
    /// An entry or two must not look like a flood.
    private static let mostCellsForOne: Int = 3

    private let largest: Int
    private let longest: Int

    init(largest: Int, room: Int) {
        self.largest = largest
        longest = max(min(room, largest * Self.mostCellsForOne), 0)
    }

    /// The number, and then its bar.
    func row(for count: Int) -> StyledText {
        let bar = String(repeating: "■", count: (count * longest + largest - 1) / largest)
        return StyledText(count.grouped).padded(to: largest.grouped.count, alignedRight: true)
            + StyledText(bar.isEmpty ? "" : " " + bar, .chart)
    }
}
