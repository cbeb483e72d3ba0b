import Foundation
import Support
import Testing

struct ReadingThroughTests {
    @Test func matchesAreReadWholeAndOldestFirst() throws {
        let daybook = try Binary.with("A **heron**.", "An otter.", "Heron again.", "A last heron.")
        let bodies = { (result: Binary.Result) in result.lines.filter { $0.hasSuffix(".") } }
        #expect(
            try bodies(daybook.run("list", "--full", "heron")) == ["A [heron].", "[Heron] again.", "A last [heron]."])
        #expect(try bodies(daybook.run("list", "--full", "-n", "2")) == ["Heron again.", "A last heron."])
        let first = try daybook.object("list", "--full", "heron").results[0]
        #expect(first["body"] as? String == "A **heron**." && first["body_matches"] as? [[Int]] == [[4, 9]])
        #expect(try daybook.run("list", "--full", "date:1999").status == 1)
    }

    @Test func everyMentionHasItsLine() throws {
        let filler = String(repeating: "猫", count: 100)
        let daybook = try Binary.with("Anna and\nAnna's boat.", "Nobody.", "\(filler) anna \(filler)")
        let lines = try daybook.run("--mentions", "anna").lines
        #expect(lines.count == 3 && lines.allSatisfy { $0.count(where: { $0 == "[" }) == 1 })
        let mentions = try #require(daybook.object("--mentions", "anna")["mentions"] as? [[String: Any]])
        #expect(mentions.map { $0["offset"] as? Int } == [0, 9, 301])
        for mention in mentions {
            let text = try #require(mention["text"] as? String)
            let match = try #require(mention["matches"] as? [[Int]])[0]
            #expect(String(decoding: Array(text.utf8)[match[0]..<match[1]], as: UTF8.self).lowercased() == "anna")
            #expect(!text.contains("\u{FFFD}"))
        }
    }

    @Test func anExportedSearchNamesItsQueryAndMarksTheMatches() throws {
        let page = try Binary.with("At **the pier**.", "Home.").run("export", "--format", "html", "pier OR <b>").output
        #expect(page.contains("<q>pier OR &lt;b&gt;</q>") && page.contains("<strong>the <mark>pier</mark></strong>"))
    }

    @Test(arguments: ["csv", "jrnl", "jsonl"])
    func anExportSendsNoEscapeCodeToATerminal(format: String) throws {
        let daybook = try Binary.with("a\u{1B}[2Jb\u{9B}c")
        let shown = try daybook.run("script", ["-qec", "'\(Binary.path)' export --format \(format)", "/dev/null"])
            .output
        #expect(shown.contains("2Jb") && !shown.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{9B}" })
    }

    @Test func anExportOntoALinkWritesItsTarget() throws {
        let daybook = try Binary.with("heron")
        try daybook.shell("echo old > target; ln -s target link; daybook export --force --output link")
        #expect(try daybook.shell("test -L link && grep -c heron target").output == "1\n")
    }

    @Test func aMarkdownExportsTagsSuitObsidianAndComeBackWhole() throws {
        let daybook = try Binary.with("heron")
        try daybook.run("edit", "1", "--tag", "night walk", "--tag", "2024", "--tag", "c++", "--tag", "猫")
        try daybook.run("export", "--format", "markdown", "--output", "notes")
        let written = try daybook.shell("grep -A4 '^tags:' notes/*/*.md").lines.dropFirst()
        #expect(written == ["night-walk", "_2024", "c", "猫"].map { "  - \"\($0)\"" }[...])
        func tagsReadBack(into journal: String) throws -> [String]? {
            try daybook.run("import", "notes", "--journal", journal)
            return try daybook.object("show", "1", "--journal", journal)["tags"] as? [String]
        }
        #expect(try tagsReadBack(into: "a.db") == ["night walk", "2024", "c++", "猫"])
        try daybook.shell("sed -i 's/_2024/sea/' notes/*/*.md")
        #expect(try tagsReadBack(into: "b.db") == ["night walk", "sea", "c++", "猫"])
    }
}
