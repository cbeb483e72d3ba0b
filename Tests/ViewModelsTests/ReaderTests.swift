import DaybookModel
import DaybookViewModels
import Support
import Testing

struct ReaderTests {
    @Test func jumpsRoundTheMatchesStartingInTheTitle() throws {
        let test = try TestJournal(entries: [Entry("Fog, then more fog.", title: "Fog")])
        let reader = ReaderViewModel(try #require(test.page("fog").rows.first))
        #expect(reader.matchCount == 3 && reader.bodyMatch == nil)
        reader.place = .init(passage: 0, line: 4)
        reader.jump(forward: true)
        #expect(reader.bodyMatch == 0..<3 && reader.place == nil)
        reader.jump(forward: false)
        reader.jump(forward: false)
        #expect(reader.bodyMatch == 15..<18)
    }

    @Test(arguments: ["A line.\n", "word ", "猫", "x"], [0, 1, 8192, 30_000])
    func passagesCoverTheBodyAndSplitNoScalar(piece: String, count: Int) {
        let body = String(repeating: piece, count: count)
        let passages = Passages(of: body)
        #expect(passages.map(body.slice).joined() == body)
        for (index, range) in passages.enumerated() where !range.isEmpty {
            #expect(range.count < 30_000)
            #expect([range.lowerBound, range.upperBound - 1].map(passages.index(holding:)) == [index, index])
        }
    }
}
