import DaybookSystem
import Foundation
import Support
import Testing

/// `add --in`, through the real program.
struct DailyNoteTests {
    private let daybook: Binary

    init() throws {
        daybook = try Binary()
    }

    private func follow(_ files: [String: String]) throws {
        for (path, text) in files { try daybook.scratch.write("vault/" + path, text) }
        try daybook.run("folders", "add", "vault")
    }

    @discardableResult
    private func add(_ arguments: String...) throws -> Binary.Result {
        try daybook.run(Binary.path, ["add", "--in", "vault", "--date", "2024-03-05 21:30"] + arguments)
    }

    private func text(_ path: String) throws -> String {
        try String(contentsOfFile: daybook.scratch.path("vault/" + path), encoding: .utf8)
    }

    @Test func aNewNoteFollowsTheSettingsAndTheTemplate() throws {
        try follow([
            ".obsidian/daily-notes.json": #"{"folder": "/Days/", "format": "YYYY/DD.MM.YYYY", "template": "T/Day"}"#,
            "T/Day.md": "# {{date:dddd}}, {{title}}\n",
        ])
        let result = try add("Ein Reiher.", "--title", "Abend", "--tag", "night walk", "--set", "mood=7", "--star")
        #expect(result.output.contains("Days/2024/05.03.2024.md"))
        #expect(
            try text("Days/2024/05.03.2024.md")
                == "# Tuesday, 05.03.2024\n\n## Abend\nEin Reiher.\n#night-walk\nmood:: 7\n")
        #expect(
            try daybook.run("--count", "reiher date:2024-03-05 mood:7 is:starred tag:\"night walk\"").output == "1\n")
    }

    @Test(arguments: [
        ("One.", "\n\nTwo.\n"), ("\u{FEFF}One.\r\n", "\r\nTwo.\r\n"), ("One.\n\n", "Two.\n"), ("", "Two.\n"),
    ])
    func noByteOfANoteIsChanged(note: String, addition: String) throws {
        try follow(["2024-03-05.md": note])
        try add("Two.")
        #expect(
            try Data(contentsOf: URL(fileURLWithPath: daybook.scratch.path("vault/2024-03-05.md")))
                == Data((note + addition).utf8))
    }

    @Test func withoutATextTheEditorOpens() throws {
        try follow(["2024-03-05.md": "One.\n"])
        let editor = "sh " + (try daybook.scratch.write("editor", "echo Two. >> \"$1\""))
        try daybook.run("add", "--in", "vault", "--date", "2024-03-05", input: [], environment: ["EDITOR": editor])
        #expect(try text("2024-03-05.md") == "One.\n\nTwo.\n")
    }

    @Test func aDayThatHasItsNoteGetsNoSecond() throws {
        try follow(["2024/05 März 2024.md": "Eins.\n", "2024-03-05 Meeting.md": "Agenda.\n"])
        try add("Zwei.")
        #expect(try text("2024/05 März 2024.md") == "Eins.\n\nZwei.\n")
    }

    @Test(arguments: [
        ("{}", "md", "- One.\n  More.\n- Two.\n"), ("{:preferred-format :org}", "org", "* One.\n  More.\n* Two.\n"),
    ])
    func logseqGetsABlock(config: String, suffix: String, expected: String) throws {
        try follow(["logseq/config.edn": config])
        for words in ["One.\nMore.", "Two."] { try add(words) }
        #expect(try text("journals/2024_03_05." + suffix) == expected)
    }

    @Test func periodicNotesTakeOverOnlyWhileSwitchedOn() throws {
        try follow([
            ".obsidian/plugins/periodic-notes/data.json": #"{"daily": {"enabled": true, "folder": "Periodic"}}"#,
            ".obsidian/daily-notes.json": #"{"folder": "Core"}"#, ".obsidian/community-plugins.json": "[]",
        ])
        #expect(try add("One.").output.contains("Core/"))
        try daybook.scratch.write("vault/.obsidian/community-plugins.json", #"["periodic-notes"]"#)
        #expect(try add("Two.").output.contains("Periodic/"))
    }

    @Test func whatCannotBeWrittenSafelyIsRefusedAndKept() throws {
        try daybook.scratch.write("vault/2024-03-05.md", [0xFF, 0xFE, 0x41, 0x00])
        try follow([:])
        let piped = try daybook.run("add", "--in", "vault", "--date", "2024-03-05", input: Array("An otter.".utf8))
        #expect(piped.status == 2 && piped.errors.contains("UTF-8") && piped.errors.contains("journal.db.drafts"))
        try daybook.scratch.write("vault/.obsidian/daily-notes.json", #"{"folder": "../outside"}"#)
        #expect(try add("An otter.").status == 2 && !FileSystem.mayExist(daybook.scratch.path("outside")))
        #expect(try daybook.run("add", "--in", "work", "An otter.").errors.contains("These are followed: vault"))
    }

    @Test func aDiskThatIsAwayGetsNoNote() throws {
        try follow(["2024-03-01.md": "One."])
        try FileSystem.move(daybook.scratch.path("vault"), to: daybook.scratch.path("away"))
        try FileSystem.createFolder(daybook.scratch.path("vault"))
        #expect(try add("Two.").status == 2 && FileSystem.names(in: daybook.scratch.path("vault")).isEmpty)
    }
}
