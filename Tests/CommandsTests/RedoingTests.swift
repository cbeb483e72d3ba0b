import Foundation
import Support
import Testing

/// What was taken back comes again with its source.
struct RedoingTests {
    let daybook: Binary

    init() throws {
        daybook = try Binary()
    }

    private func count(_ query: String) throws -> String { try daybook.run("search", "--count", query).output }

    @Test func anUndoneChangeComesAgainBesideTheEntrysOwn() throws {
        try daybook.scratch.write("notes/2024-01-01.md", "Marmalade.\n")
        try daybook.run("import", "notes")
        try daybook.run("edit", "1", "--set", "mood=3")
        try daybook.scratch.write("notes/2024-01-01.md", "Marmalade.\n\nQuince.\n")
        try daybook.run("import", "notes")
        try daybook.run("import", "--undo")
        #expect(try count("quince") == "0\n")
        try daybook.run("import", "notes")
        #expect(try count("quince mood:3") == "1\n")
    }

    @Test func anUndoneMergeComesAgainWithItsTagsAndDeletions() throws {
        for body in ["Ebb.", "Flood."] { try daybook.run("add", body) }
        try FileManager.default.copyItem(atPath: daybook.journalPath, toPath: daybook.scratch.path("other.db"))
        try daybook.run("edit", "1", "--body", "Low water.", "--tag", "private", "--journal", "other.db")
        try daybook.run("delete", "2", "--journal", "other.db")
        try daybook.run("import", "other.db")
        try daybook.run("import", "--undo")
        #expect(try count("ebb OR flood") == "2\n")
        try daybook.run("import", "other.db")
        #expect(try [count("ebb OR flood"), count("water tag:private")] == ["0\n", "1\n"])
    }

    @Test func notesThatWentWithTheirFolderCanBeImportedAndKeepTheirTags() throws {
        try daybook.scratch.write("notes/2024-01-01.md", "Marmalade.\n")
        try daybook.run("folders", "add", "notes")
        try daybook.run("edit", "1", "--tag", "private")
        try daybook.run("folders", "remove", "notes", "--trash")
        try daybook.run("import", "notes")
        #expect(try count("marmalade tag:private") == "1\n")
    }

    @Test(arguments: ["tags:: sea, private", "- tag:: [[Private]]", "Seen #[[private]] today."])
    func aPrivateTagInAnotherAppsWayIsAPrivateField(line: String) throws {
        try daybook.run("add", "Ebb.\n" + line)
        try daybook.run("add", "Flood.\ntags:: privateer")
        #expect(try daybook.run("search", "--ids", "has:private").output == "1\n")
    }
}
