import DaybookModel
import DaybookSearch

/// A field's numbers: their mean, range and sum, and a chart of each month's mean.
package struct NumbersView {
    /// A longer time gets a row for each year instead.
    private static let mostMonthRows: Int = 18
    private static let longestBar: Int = 30
    private static let heights: [String] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"]

    private let breakdown: Breakdown
    private let layout: Layout
    /// Of the months' means. The chart spans only these, or a weight would look the same in every month.
    private let lowest: Double
    private let highest: Double

    package init(_ breakdown: Breakdown, layout: Layout) {
        self.breakdown = breakdown
        self.layout = layout
        lowest = breakdown.months.map(\.numbers.mean).min() ?? 0
        highest = breakdown.months.map(\.numbers.mean).max() ?? 0
    }

    /// None unless the values are numbers. They end in a blank line.
    package var lines: [StyledText] {
        guard let numbers = breakdown.numbers else { return [] }
        let rows = [
            ("Mean", "\(Self.text(numbers.mean)), of \(numbers.count.counting("number"))"),
            ("Range", "\(Self.text(numbers.least)) to \(Self.text(numbers.most))"), ("Sum", Self.text(numbers.sum)),
        ]
        let totals = layout.table(rows.map { (StyledText($0, .faint), StyledText($1)) }) + [""]
        guard !breakdown.months.isEmpty else { return totals }
        let span = lowest == highest ? "" : ", from \(Self.text(lowest)) to \(Self.text(highest))"
        let heading =
            StyledText("Mean by month", .heading)
            + StyledText(span, .faint)
        let chart = breakdown.months.count <= Self.mostMonthRows ? monthRows : yearRows
        return totals + layout.paragraph(heading) + chart + [""]
    }

    private var monthRows: [StyledText] {
        let width = breakdown.months.map { Self.text($0.numbers.mean).count }.max() ?? 0
        let room = max(min((layout.width ?? 80) - width - 11, Self.longestBar), 1)
        return breakdown.months.map { month in
            let name =
                Day.monthNames[month.firstDay.parts.month - 1].prefix(3) + " " + month.firstDay.year.padded(to: 4)
            let bar = String(repeating: "■", count: 1 + step(of: month.numbers.mean, among: room))
            let mean = StyledText(Self.text(month.numbers.mean)).padded(to: width, alignedRight: true)
            return StyledText(String(name), .date) + "  " + mean + StyledText(" " + bar, .chart)
        }
    }

    /// Each ends in the year's mean.
    private var yearRows: [StyledText] {
        let years = Dictionary(grouping: breakdown.months, by: \.firstDay.year).sorted { $0.key < $1.key }
        let rows: [StyledText] = years.map { year, months in
            var cells = [StyledText](repeating: StyledText("·", .faint), count: 12)
            for month in months {
                let height = Self.heights[step(of: month.numbers.mean, among: Self.heights.count)]
                cells[month.firstDay.parts.month - 1] = StyledText(height, .chart)
            }
            let sum: Double = months.reduce(0) { $0 + $1.numbers.sum }
            let count: Int = months.reduce(0) { $0 + $1.numbers.count }
            let pieces = [
                StyledText(year.padded(to: 4), .date), StyledText(joining: cells, with: ""),
                StyledText(Self.text(sum / Double(count))),
            ]
            return StyledText(joining: pieces, with: "  ")
        }
        return [StyledText("      JFMAMJJASOND", .faint)] + rows
    }

    /// From 0 for the lowest mean to one less than `steps` for the highest.
    private func step(of mean: Double, among steps: Int) -> Int {
        let share = (mean - lowest) / (highest - lowest)
        return share.isFinite ? Int((share * Double(steps - 1)).rounded()) : steps / 2
    }

    /// "1,200.25". It has two decimals at most, unless that would leave too little of it.
    private static func text(_ number: Double) -> String {
        guard abs(number) < 1e15, number == 0 || abs(number) >= 0.1 else { return String(Float(number)) }
        let hundredths = Int((abs(number) * 100).rounded())
        let decimals = (hundredths % 100).padded(to: 2).reversed().drop { $0 == "0" }.reversed()
        return (number < 0 ? "-" : "") + (hundredths / 100).grouped + (decimals.isEmpty ? "" : "." + String(decimals))
    }
}
