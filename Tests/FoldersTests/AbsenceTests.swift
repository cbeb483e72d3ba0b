import DaybookFolders
import DaybookModel
import DaybookStore
import DaybookSystem
import Foundation
import Support
import Testing

/// Notes that are deleted, away or unreadable.
struct AbsenceTests {
    @Test func lastNoteCanBeDeleted() throws {
        let vault = try Vault(["inner/A.md": "A heron.", "B.md": "An otter."])
        for (name, left) in [("inner/A.md", 1), ("B.md", 0)] {
            try vault.remove(name)
            #expect(try vault.entries().count == left)
        }
    }

    /// Unmounting leaves an empty folder that is not the disk's own.
    @Test func diskThatIsUnmountedInsideAFolderDeletesNothing() throws {
        let vault = try Vault(["disk/2024/A.md": "A heron.", "B.md": "An otter."])
        try FileSystem.move(vault.path("disk"), to: vault.root + "-disk")
        try FileSystem.createFolder(vault.path("disk"))
        try vault.write("C.md", "A mink.")
        for _ in 0..<2 {
            let outcome = vault.follower.catchUp()
            #expect(outcome.notices == [.away(path: vault.path("disk"))])
            #expect(try vault.follower.staleIDs(after: outcome) == vault.find("heron") && vault.entries().count == 3)
        }
        try vault.remove("disk")
        #expect(try vault.find("heron") == [])
    }

    @Test func noteInAnotherEncodingKeepsItsEntryUntilThatIsNamed() throws {
        let vault = try Vault(["A.md": "A heron."])
        try Data("Caf".utf8 + [0xE9]).write(to: URL(fileURLWithPath: vault.path("A.md")))
        #expect(try vault.follower.staleIDs(after: vault.follower.catchUp()) == [1] && vault.find("heron") == [1])
        _ = try vault.follower.follow(vault.root, options: FolderOptions(encoding: "windows-1252"))
        try Data("Cr".utf8 + [0xE8] + "me".utf8).write(to: URL(fileURLWithPath: vault.path("B.md")))
        #expect(try vault.entries().map(\.body).sorted() == ["Café", "Crème"])
    }

    @Test func hugeFileIsToldOfAndStopsNothing() throws {
        let vault = try Vault(["A.md": "A heron."])
        try vault.write("server.txt", "A line of a log.\n")
        try FileHandle(forWritingTo: URL(fileURLWithPath: vault.path("server.txt"))).truncate(atOffset: 2 << 30)
        #expect(try vault.follower.catchUp().notices.count == 1 && vault.entries().count == 1)
    }

    @Test func noteIsFoundWhateverItsName() throws {
        let vault = try Vault([
            "blog.drafts/Post.md": "A heron.", "journal.db": "", "journal.db.drafts/entry.md": "A heron.",
        ])
        try File(creating: vault.path(String(path: Array("caf".utf8) + [0xE9] + ".md".utf8))).write("A heron.")
        try vault.write("03-04-2024.md", "A heron.")
        #expect(try vault.find("heron").count == 3)
        try vault.write("25-04-2024.md", "An otter.")
        #expect(try vault.find("heron date:2024-04-03").count == 1)
    }

    @Test func cacheForgetsADeletedNoteAndTakesNoMarks() throws {
        let vault = try Vault(["A.md": "A qxsecret.", "B.md": "Rain."], following: false)
        let cache = try FolderFollower.indexJournal(
            of: vault.root, in: vault.test.scratch.path("cache"), configuration: vault.journal.configuration)
        let follower = FolderFollower(journal: cache, environment: [:])
        #expect(follower.catchUp().tally.added == 2)
        #expect(throws: JournalError.onlyAnIndex(folder: vault.root)) { try cache.change(2) { $0.isStarred = true } }
        try vault.remove("A.md")
        #expect(follower.catchUp().notices == [])
        #expect(try Data(contentsOf: URL(fileURLWithPath: cache.path)).range(of: Data("qxsecret".utf8)) == nil)
    }
}
