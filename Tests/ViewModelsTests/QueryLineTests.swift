import DaybookViewModels
import Testing

struct QueryLineTests {
    @Test func editsByWholeCharacters() {
        var line = QueryLine("cafe\u{301}👩‍👩‍👧猫")
        line.move(.left)
        line.delete(.left)
        line.move(.left)
        #expect((line.beforeCursor, line.afterCursor) == ("caf", "e\u{301}猫"))
        line.delete(.right)
        line.insert("é ")
        #expect(line.text == "café 猫")
    }

    @Test func editsByWordsAndToEitherEnd() {
        var line = QueryLine("fog on tag:pier  ")
        line.delete(.wordLeft)
        #expect(line.text == "fog on ")
        line.move(.start)
        line.move(.left)
        line.move(.wordRight)
        line.delete(.start)
        #expect((line.beforeCursor, line.afterCursor) == ("", " on "))
        line.delete(.end)
        #expect(line.query == nil)
    }

    @Test func pastedTextBecomesOneBoundedLine() {
        #expect(QueryLine("a\nb\tc\u{1B}\u{9B}d").text == "a b cd")
        #expect(QueryLine(String(repeating: "猫", count: 10_000)).text.utf8.count <= 16_384)
    }
}
