import DaybookTerminal
import DaybookText
import Testing

struct StyledTextTests {
    @Test(arguments: [
        ("pier", 4), ("京都", 4), ("ｶﾅ", 2), ("한글", 4), ("e\u{301}", 1), ("か\u{3099}", 2), ("🦆", 2), ("👍🏽", 2),
        ("👩‍👩‍👧", 2), ("🇯🇵", 2), ("“…”", 3), ("", 0),
    ])
    func widthIsInColumns(text: String, width: Int) {
        #expect(StyledText(text).width == width)
    }

    @Test(arguments: [
        ("\u{1B}[2J", "␛[2J"), ("a\u{7}\u{0}", "a␇␀"), ("\u{9B}1m\u{7F}", "�1m�"), ("a\u{202E}b", "a�b"),
        ("a\r\nb\rc\u{2028}d", "a\nb\nc\nd"), ("a\tb", "a\tb"),
    ])
    func controlCharactersAreMadeHarmless(text: String, shown: String) {
        #expect(StyledText(text).plainText == shown)
        #expect(StyledText(text, matches: [0..<text.utf8.count]).plainText == shown)
    }

    @Test(arguments: [
        ("over the north pier", 9, ["over the", "north", "pier"]), ("over the north", 8, ["over the", "north"]),
        ("breakwater", 4, ["brea", "kwat", "er"]), ("a\n\nb", 9, ["a", "", "b"]), ("a\tb", 9, ["a   b"]),
        ("京都で猫", 5, ["京都", "で猫"]), ("京都で。猫", 6, ["京都", "で。猫"]), ("", 9, [""]),
    ])
    func wrapsAtSpacesAndBetweenWideCharacters(text: String, width: Int, lines: [String]) {
        #expect(StyledText(text).wrapped(to: width).map(\.plainText) == lines)
    }

    @Test(arguments: 2...30)
    func wrappingLosesNothingAndNeverOverflows(width: Int) {
        let text = "Fog at the pier — 「京都」で子猫を見た。 cafe\u{301} 👩‍👩‍👧 Donaudampfschifffahrt\tend"
        let lines = StyledText(text).wrapped(to: width)
        #expect(lines.allSatisfy { $0.width <= width })
        #expect(lines.map(\.plainText).joined().filter { !$0.isWhitespace } == text.filter { !$0.isWhitespace })
    }

    @Test func aMatchKeepsItsStyleAcrossLines() {
        let lines = StyledText("the north pier", matches: [4..<14]).wrapped(to: 9)
        #expect(lines.map { $0.spans.map(\.style) } == [[.plain, .match], [.match]])
    }

    @Test(arguments: [("ferry", 5, "ferry"), ("ferry", 4, "fer…"), ("京都で", 4, "京…"), ("ferry", 0, "")])
    func truncationNeverSplitsACharacter(text: String, width: Int, shown: String) {
        #expect(StyledText(text).truncated(to: width).plainText == shown)
    }

    @Test func paddingCountsColumns() {
        #expect(StyledText("猫").padded(to: 4).plainText == "猫  ")
        #expect(StyledText("猫").padded(to: 3, alignedRight: true).plainText == " 猫")
    }

    @Test func oneLineHasSingleSpaces() {
        #expect(StyledText("a \n\n\tb").onOneLine.plainText == "a b")
    }

    @Test func matchesAreBracketedOnlyWithoutColor() {
        let text = StyledText("né ici", matches: [0..<3])
        #expect(Layout(width: 20, hasColor: false).paragraph(text).map(\.plainText) == ["[né] ici"])
        #expect(Layout(width: 20, hasColor: true).paragraph(text).map(\.plainText) == ["né ici"])
    }
}
