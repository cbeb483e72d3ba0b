import DaybookModel
import DaybookSearch
import DaybookTerminal
import Support
import Testing

struct MarkdownViewTests {
    private func row(_ entry: Entry, _ query: String) throws -> ResultRow {
        try #require(TestJournal(entries: [entry]).page(query).rows.first)
    }

    @Test func itemsAndQuotationsHang() {
        let lines = MarkdownView("- over the north pier\n\n> over the pier").lines(
            layout: Layout(width: 12, hasColor: true))
        #expect(lines.map(\.plainText) == ["• over the", "  north pier", "", "│ over the", "│ pier"])
    }

    @Test func aTableIsLinedUpIfItFits() {
        let table = MarkdownView("| Meal | € |\n|---|--:|\n| **猫 lunch** | `1|2` |")
        let lines = { (width: Int) in table.lines(layout: Layout(width: width, hasColor: true)).map(\.plainText) }
        #expect(lines(30) == ["Meal     │ €", "─────────┼────", "猫 lunch │ 1|2"])
        #expect(lines(12).first == "| Meal | € |")
    }

    @Test func anExcerptKeepsItsMatchesExact() throws {
        let row = try row(Entry("## Löġ\n- café with [[People/Anna Berg|Anna]] at the **pier**"), "\"the pier\" anna")
        #expect(row.styled(row.excerpts[0]).marked.plainText == "Löġ • café with [Anna] at [the pier]")
    }

    @Test func tagsAreNotPrintedTwiceAndKeepTheirSigns() throws {
        let body = "A heron with @ben. " + String(repeating: "So to bed. ", count: 40) + "Then @anna, #Sea."
        let row = try row(Entry(body, tags: ["sea", "birds"]), "heron")
        #expect(row.styledTagsApartFromText.plainText == "#birds")
        #expect(row.styledTagsApartFromExcerpts.plainText == "@anna #Sea #birds")
    }

    @Test func anExcerptLeavesNoLoneWord() {
        let cut = StyledText("over the old north pier") + StyledText("…", .faint)
        #expect(cut.wrappedAsExcerpt(to: 20).map(\.plainText) == ["over the old north…"])
        #expect(
            StyledText("over the old north pier").wrappedAsExcerpt(to: 20).map(\.plainText) == [
                "over the old", "north pier",
            ])
    }
}
