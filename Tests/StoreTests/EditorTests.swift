import Foundation
import Support
import Testing

/// Writing in an editor, through the real program.
struct EditorTests {
    let daybook: Binary

    init() throws {
        daybook = try Binary()
        try daybook.run("add", "The first heron.")
    }

    /// The script finds the draft in `$1`.
    private func editor(_ script: String) throws -> [String: String] {
        ["EDITOR": "sh " + (try daybook.scratch.write("editor", script)), "DAYBOOK": Binary.path]
    }

    /// On a terminal, answering each question with its default.
    private func editOnTerminal(_ script: String) throws -> String {
        let arguments = ["-qec", "\"$DAYBOOK\" edit 1", "/dev/null"]
        return try daybook.run("script", arguments, input: [0x0A], environment: editor(script)).output
    }

    private var drafts: [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: daybook.journalPath + ".drafts")) ?? []
    }

    @Test func fieldsAndBodyAreSavedFromAPrivateDraft() throws {
        let script = """
            test "$(stat -c %a "$1" "$(dirname "$1")" | xargs)" = "600 700" &&
            sed -i 's/^title:.*/title: Möwe/; s/^date:.*/date: 1999-05-06/; s/^tags:.*/tags: sea/; s/heron/gull/' "$1"
            """
        #expect(try daybook.run("edit", "1", environment: editor(script)).status == 0)
        #expect(try daybook.run("search", "title:möwe date:1999-05-06 tag:sea gull", "--ids").output == "1\n")
        #expect(drafts == [])
    }

    @Test(arguments: [
        "echo otter >> \"$1\"; exit 1", "echo otter >> \"$1\"; sed -i 's/^date:.*/date: soonish/' \"$1\"",
    ])
    func failureKeepsTheDraftAndNamesIt(script: String) throws {
        let result = try daybook.run("edit", "1", environment: editor(script))
        #expect(result.status == 2)
        #expect(try daybook.history(1) == ["The first heron."])
        let draft = try #require(daybook.scratch.files(holding: "heron.\notter").first)
        #expect(result.errors.contains(draft))
        #expect(try daybook.run("edit", "1", environment: editor("true")).errors.contains(draft))
    }

    @Test(arguments: ["exit 1", ": > \"$1\""]) func draftWithNothingNewIsDropped(script: String) throws {
        #expect(try daybook.run("edit", "1", environment: editor(script)).status == 2)
        #expect(try daybook.history(1) == ["The first heron."] && drafts == [])
    }

    @Test(arguments: [
        ("1s/^/Otter./", "Otter.\n"), (#"1s/$/Otter.\n\nSwift./"#, "Otter.\n\nSwift.\n"),
        ("1d; 7s/^/Otter. /", "Otter. "),
        ("6s/^/Otter./", "Otter.\n"), ("6d; 7s/^/Otter. /", "Otter. "),
    ])
    func damagedHeaderIsNeverSavedAsText(change: String, start: String) throws {
        try daybook.run("edit", "1", environment: editor("sed -i '\(change)' \"$1\""))
        #expect(try daybook.history(1) == ["The first heron.", start + "The first heron."])
    }

    @Test func theHeaderShowsAndSetsFields() throws {
        try daybook.run(
            "edit", "1", "--set", "mood=6", "--set", "place=Évora", "--set", "Step count=007", "--set", "photo_id=9")
        let change = #"sed -i 's/^mood: 6$/mood: 7\nwith: Anna\nwith: Ben\nSo I said: no/; /^place: Évora$/d' "$1""#
        try daybook.run("edit", "1", environment: editor(change))
        let fields = #""metadata": {"mood": 7, "Step count": "007", "photo_id": 9, "with": ["Anna", "Ben"]}"#
        #expect(
            try daybook.run("export").output.contains(fields) && daybook.bodies() == ["So I said: no\nThe first heron."]
        )
        let unfenced = try daybook.run("edit", "1", environment: editor("sed -i '2,${/^---$/d}' \"$1\""))
        #expect(unfenced.output.hasPrefix("Unchanged"))
    }

    @Test func aTemplateFillsInTheDateAndPromptsForFields() throws {
        try daybook.scratch.write(
            "template", "---\ntitle: {{date:dddd}}\nmood:\nsleep:\n---\nAt {{time}} on {{date}}.\n")
        let script = try editor("sed -i 's/^mood: *$/mood: 7/' \"$1\"")
        try daybook.run("add", "--template", "template", "--date", "2024-03-05 21:30", environment: script)
        let shown = try daybook.run("show", "2", "--json").output
        #expect(
            shown.contains(#""title": "Tuesday", "body": "At 21:30 on 2024-03-05.""#) && shown.contains(#"{"mood": 7}"#)
        )
    }

    @Test func cursorStartsInTheBodyAtTheMatch() throws {
        try daybook.run("edit", "1", "--body", "One.\nTwo.\nAn otter.")
        try daybook.run("chmod", ["+x", daybook.scratch.write("nano", "#!/bin/sh\nsed -n \"${1#+}p\" \"$2\"")])
        let nano = ["EDITOR": daybook.scratch.path("nano")]
        #expect(try daybook.run("edit", "1", environment: nano).output.hasPrefix("One.\n"))
        #expect(try daybook.run("edit", "1", "otter", environment: nano).output.hasPrefix("An otter.\n"))
    }

    @Test func whatAnEditorSavesAfterItHasReturnedIsOffered() throws {
        let result = try daybook.run("edit", "1", environment: editor(#"printf %s "$1" > where"#))
        #expect(result.errors.contains("--wait"))
        try daybook.run("sh", ["-c", #"echo otter >> "$(cat where)""#])
        _ = try editOnTerminal("true")
        #expect(try daybook.history(1) == ["The first heron.", "The first heron.\notter"])
    }

    @Test func draftThatIsNotUTF8IsKeptAsItIs() throws {
        let result = try daybook.run("edit", "1", environment: editor(#"printf 'otter caf\351' >> "$1""#))
        #expect(result.status == 2 && result.errors.contains("0xE9"))
        let draft = daybook.journalPath + ".drafts/\(try #require(drafts.first))/entry.md"
        #expect(FileManager.default.contents(atPath: draft)?.last == 0xE9)
    }

    @Test func draftOutlastsAClosedTerminal() throws {
        let arguments = ["-c", #"export PROGRAM=$$; exec "$DAYBOOK" add"#]
        try daybook.run("sh", arguments, environment: editor(#"echo otter >> "$1"; kill -KILL $PROGRAM"#))
        let draft = try #require(daybook.scratch.files(holding: "\notter").first)
        #expect(try daybook.run("add", environment: editor("true")).errors.contains(draft))
    }

    @Test func keptDraftIsResumedAndMeetsLaterChangesAsAConflict() throws {
        try daybook.run("edit", "1", environment: editor("sed -i s/heron/otter/ \"$1\"; exit 1"))
        try daybook.run("edit", "1", "--body", "A swift.")
        #expect(try editOnTerminal("true").contains("both texts are kept"))
        #expect(try daybook.history(1).last == "A swift.\nThe first otter." && drafts == [])
    }

    @Test func textThatNanoRescuedIsResumed() throws {
        try daybook.run("edit", "1", environment: editor("sed s/heron/otter/ \"$1\" > \"$1.save\"; exit 1"))
        _ = try editOnTerminal("true")
        #expect(try daybook.history(1) == ["The first heron.", "The first otter."])
    }

    @Test func swapFileIsKeptAndNamed() throws {
        try daybook.run("edit", "1", environment: editor("echo otter > \"$(dirname \"$1\")/.entry.md.swp\"; exit 1"))
        #expect(try daybook.run("edit", "1", environment: editor("true")).errors.contains(".entry.md.swp"))
        _ = try editOnTerminal("true")
        #expect(try daybook.scratch.files(holding: "otter").count == 1)
    }

    @Test func purgeErasesADraftThatWasMadeThroughALink() throws {
        try daybook.run("ln", ["-s", daybook.journalPath, "link.db"])
        try daybook.run("edit", "1", "--journal", "link.db", environment: editor("echo otter >> \"$1\"; exit 1"))
        try #require(drafts.count == 1)
        try daybook.run("delete", "1")
        try daybook.run("purge", "1", "--yes")
        #expect(try daybook.scratch.files(holding: "heron") == [])
    }

    @Test func aPurgeWhileTheEditorIsOpenIsNamedAsTheCause() throws {
        let script = #""$DAYBOOK" delete 1 && "$DAYBOOK" purge 1 --yes"#
        let result = try daybook.run("edit", "1", environment: editor(script))
        #expect(result.status == 2 && result.errors.contains("was purged") && !result.errors.contains("is kept"))
    }

    @Test func othersCanWriteMeanwhileAndBothTextsAreKept() throws {
        let script = """
            "$DAYBOOK" add Milk. && "$DAYBOOK" edit 1 --body "An otter." --star && sed -i s/heron/swift/ "$1"
            """
        let result = try daybook.run("edit", "1", environment: editor(script))
        #expect(result.status == 0 && result.errors.contains("daybook history 1"))
        #expect(try daybook.history(1).last == "An otter.\nThe first swift.")
        #expect(try daybook.run("search", "milk OR is:starred", "--count").output == "2\n")
    }
}
