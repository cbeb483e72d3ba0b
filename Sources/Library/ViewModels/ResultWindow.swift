/// The stretch of a list that is on show, and the row that is selected in it. Ranks count from zero.
package struct ResultWindow: Equatable, Sendable {
    /// No journal is this long, and two such numbers can be multiplied.
    private static let longest: Int = 1 << 31

    package private(set) var top: Int = 0
    package private(set) var selection: Int = 0
    package private(set) var size: Int

    package init(size: Int, page: Int = 1) {
        self.size = min(max(size, 1), Self.longest)
        top = min(max(page, 1) - 1, Self.longest) * self.size
        selection = top
    }

    package var ranks: Range<Int> { top..<top + size }

    /// From 1.
    package var page: Int { top / size + 1 }

    mutating func resize(to size: Int, rowCount: Int) {
        self.size = max(size, 1)
        select(selection, rowCount: rowCount)
    }

    /// The window follows as far as it must, after it has been moved by `scrolled` rows.
    mutating func select(_ rank: Int, scrolled: Int = 0, rowCount: Int) {
        selection = max(min(rank, rowCount - 1), 0)
        let highestTop = min(selection, rowCount - size)
        let lowestTop = max(selection - size + 1, 0)
        top = max(min(top + scrolled, highestTop), lowestTop)
    }

    mutating func confine(to available: Range<Int>, rowCount: Int) {
        top = max(min(top, available.upperBound - size), available.lowerBound)
        select(min(max(selection, top), top + size - 1), rowCount: rowCount)
    }
}
