import Foundation
import Support
import Testing

extension Binary {
    fileprivate func body(_ name: String) throws -> String? { try object("show", name)["body"] as? String }

    /// An editor that runs a line of sh on the file "$1".
    fileprivate func editor(_ line: String) throws -> [String: String] {
        ["EDITOR": "sh " + (try scratch.write("editor.sh", line))]
    }
}

struct DailyWritingTests {
    @Test func appendingSetsFieldsAsEditingDoes() throws {
        let daybook = try Binary()
        try daybook.run("add", "Swim.", "--set", "mood=7", "--set", "km=2")
        let entry = try daybook.object("add", "--append", "Walk.", "--set", "mood=", "--set", "KM=5")
        #expect(entry["metadata"] as? [String: Int] == ["km": 5])
    }

    @Test func aTemplatesDateIsIgnoredEvenIfItIsNoDate() throws {
        let daybook = try Binary()
        let template = try daybook.scratch.write("t.md", "---\ntitle: Evening\ndate: {{date}}\n---\n")
        let entry = try daybook.object("add", "--template", template, "Rain.")
        #expect(entry["title"] as? String == "Evening" && entry["body"] as? String == "Rain.")
    }

    @Test func aDashIsNeverTheNewText() throws {
        let daybook = try Binary.with("Kept.")
        #expect(try daybook.run("edit", "1", "--body", "-").status == 2)
        #expect(try daybook.body("1") == "Kept.")
    }

    @Test func appendingAddsToTheDaysLastEntryOrStartsOne() throws {
        let daybook = try Binary.with("Long ago.")
        try daybook.run("add", "--append", "--date", "2021-05-01 8:00", input: Array("Swim.\n".utf8))
        let added = try daybook.run(
            "add", "--append", "Walk.", "--date", "2021-05-01", "--tag", "sea", "--set", "mood=7")
        #expect(added.output.hasPrefix("Added to: 2"))
        #expect(try [daybook.body("1"), daybook.body("2")] == ["Long ago.", "Swim.\n\nWalk."])
        #expect(try daybook.run("show", "2").lines.prefix(2) == ["2  Saturday, 1 May 2021, 08:00  #sea", "mood 7"])
    }

    @Test func appendsAtOnceAllLand() throws {
        let daybook = try Binary.with("Start.")
        try daybook.shell("echo a b c d | xargs -n1 -P4 \"$0\" add --append --date 2020-01-01")
        #expect(try daybook.body("1")?.components(separatedBy: "\n\n").sorted() == ["Start.", "a", "b", "c", "d"])
    }

    @Test(arguments: [String.Encoding.utf8, .utf16])
    func anUntouchedTemplateSavesNothing(encoding: String.Encoding) throws {
        let daybook = try Binary.with("First.")
        let text = "---\r\ntitle: Evening\r\n---\r\nGrateful for: \r\n"
        try daybook.run("config", "template", daybook.scratch.write("t.md", #require(text.data(using: encoding))))
        let untouched = try daybook.run("add", environment: daybook.editor("sed -i 's/ *$//' \"$1\""))
        #expect(untouched.status == 2 && untouched.errors.contains("untouched") && !untouched.errors.contains("draft"))
        let entry = try daybook.object("add", environment: daybook.editor("echo Rain. >> \"$1\""))
        #expect(entry["title"] as? String == "Evening" && entry["body"] as? String == "Grateful for: \nRain.")
        #expect(try daybook.object("add", "Plain.")["body"] as? String == "Plain.")
    }

    @Test func aTemplateThatHasGoneDoesNotStopWriting() throws {
        let daybook = try Binary()
        let template = try daybook.scratch.write("t.md", "Grateful for:\n")
        try daybook.run("config", "template", template)
        try FileManager.default.removeItem(atPath: template)
        let result = try daybook.run("add", environment: daybook.editor("echo Rain. > \"$1\""))
        #expect(result.status == 0 && result.errors.contains("t.md"))
    }

    @Test func severalEntriesChangeTogetherOrNotAtAll() throws {
        let daybook = try Binary.with("one", "two #walk", "three")
        #expect(try daybook.list("edit", "1", "last", "--tag", "walk", "--star").count == 2)
        #expect(try daybook.run("edit", "1", "2", "--untag", "walk").status == 2)
        #expect(try daybook.run("edit", "1", "3", "--body", "same").status == 2)
        #expect(try daybook.ids("tag:walk is:starred") == [3, 1])
    }

    @Test func aDayWithSeveralEntriesIsReadButNotChanged() throws {
        let daybook = try Binary.with("heron", "otter")
        try daybook.run("add", "curlew", "--date", "2020-01-01 9:00")
        #expect(try daybook.list("show", "2020-01-01").map { $0["id"] as? Int } == [1, 3])
        let refusal = try daybook.run("edit", "2020-01-01", "--star")
        #expect(refusal.status == 2 && refusal.errors.contains("heron") && refusal.errors.contains("1, 3"))
        #expect(try daybook.body("2 Jan 2020") == "otter" && daybook.body("last") == "otter")
        #expect(try daybook.run("show", "2019-01-01").errors.contains("no entry for Tuesday, 1 January 2019"))
    }

    @Test func aBodyCanComeDownAPipe() throws {
        let daybook = try Binary.with("old")
        try daybook.run("edit", "1", "--body", "-", input: Array("néw\n".utf8))
        #expect(try daybook.body("1") == "néw\n")
    }

    @Test(arguments: ["add --date someday", "add --template missing.md", "edit 9 --body -"])
    func pipedTextOutlivesAnyRefusal(command: String) throws {
        let daybook = try Binary.with("one")
        #expect(try daybook.shell("echo only copy | daybook \(command)").errors.contains("draft is kept"))
        #expect(try daybook.shell("grep -rh 'only copy' journal.db.drafts").output == "only copy\n")
    }

    @Test func renamingATagMergesAndKeepsSignsAndHistory() throws {
        let daybook = try Binary.with("#Trip, @trip/rome, #tripod, `#trip`", "Home.")
        try daybook.run("edit", "2", "--tag", "trip", "--tag", "travel")
        #expect(try daybook.run("tags", "--rename", "trip", "long trip").status == 2)
        #expect(try daybook.object("tags", "--rename", "#trip", "travel")["ids"] as? [Int] == [1, 2])
        #expect(try daybook.body("1") == "#travel, @travel/rome, #tripod, `#trip`")
        #expect(try daybook.object("show", "2")["tags"] as? [String] == ["travel"])
        #expect(try daybook.list("history", "1").count == 2)
        #expect(try daybook.run("tags", "--rename", "trip", "x").status == 1)
    }

    @Test func aFollowedNoteIsEditedInItsOwnFile() throws {
        let daybook = try Binary()
        let note = try daybook.scratch.write("vault/2024-03-05.md", "Coffee. #trip\n\nA heron.\n")
        try daybook.run("folders", "add", "vault")
        #expect(try daybook.run("edit", "1", "--body", "Gone.").errors.contains("2024-03-05.md"))
        #expect(try daybook.run("tags", "--rename", "trip", "travel").output.contains("2024-03-05.md"))
        #expect(try daybook.run("show", "1").output.contains("2024-03-05.md"))
        let vim = try daybook.scratch.write("vim", "#!/bin/sh\nfor file; do :; done; echo \"line $1\" >> \"$file\"")
        try FileManager.default.setAttributes([.posixPermissions: 0o700], ofItemAtPath: vim)
        #expect(try daybook.run("edit", "1", "heron", environment: ["EDITOR": vim]).output.hasPrefix("Saved"))
        #expect(try String(contentsOfFile: note, encoding: .utf8) == "Coffee. #trip\n\nA heron.\nline +3\n")
    }
}
