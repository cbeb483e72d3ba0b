import DaybookFolders
import DaybookModel
import DaybookStore
import DaybookSystem
import Support
import Testing

/// Taking an import back.
struct UndoTests {
    private let vault: Vault

    init() throws {
        vault = try Vault(["2024-03-05.md": "A heron by the weir.", "2024-03-06.md": "An otter."], following: false)
        try vault.load(vault.root)
    }

    private func bodies() throws -> [String] { try vault.entries().map(\.body) }

    private func undo() throws -> UndoReport? { try vault.journal.undoLastImport(isDryRun: false) }

    @Test func whatWasEditedSinceStays() throws {
        _ = try vault.journal.change(2) { $0.isStarred = true }
        _ = try vault.journal.add(Entry("Mine.", date: "2024-03-07"))
        #expect(try vault.journal.undoLastImport(isDryRun: true)?.trashed == 1 && bodies().count == 3)
        #expect(try undo()?.keptIDs == [2] && bodies() == ["An otter.", "Mine."])
        #expect(try undo() == nil && vault.journal.repair.check().isSound)
    }

    @Test func changesAreRevertedAndCanComeAgain() throws {
        try vault.write("2024-03-05.md", "A heron by the weir. And a second.")
        try vault.write("2024-03-06.md", "An otter. And its cub.")
        try vault.write("2024-03-07.md", "A swift.")
        try vault.load(vault.root)
        _ = try vault.journal.change(2) { $0.title = "Mine" }
        let report = try #require(try undo())
        #expect(report.trashed == 1 && report.reverted == 1 && report.keptIDs == [2])
        #expect(try bodies() == ["A heron by the weir.", "An otter. And its cub."])
        let again = try vault.load(vault.root).tally
        #expect(try again.added == 1 && again.updated == 1 && bodies().first == "A heron by the weir. And a second.")
        #expect(try undo()?.trashed == 1 && bodies().count == 2 && vault.journal.repair.check().isSound)
    }

    @Test func onlyARepeatOfTheSameImportLeavesItToBeUndone() throws {
        try vault.load(vault.root)
        #expect(try undo()?.trashed == 2)
        try vault.load(vault.root)
        try vault.load(vault.test.scratch.write("empty/2024-03-08.md", ""))
        #expect(try undo()?.trashed == 0 && bodies().count == 2)
    }

    @Test func whatTheUserDeletedStaysDeleted() throws {
        try vault.journal.trash.add([1])
        #expect(try undo()?.trashed == 1)
        try vault.load(vault.root)
        #expect(try bodies() == ["An otter."])
    }

    @Test func aMergeIsUndoneWithItsDeletions() throws {
        let other = try Vault(following: false)
        try other.load(vault.journal.path)
        try other.journal.trash.add([1])
        let added = try other.journal.add(Entry("A swift.", date: "2024-03-07"))
        _ = try other.journal.change(added.id) { $0.body = "Two swifts." }
        try vault.load(other.journal.path)
        #expect(try bodies() == ["An otter.", "Two swifts."])
        #expect(try undo()?.keptIDs == [] && bodies() == ["A heron by the weir.", "An otter."])
        try vault.load(other.journal.path)
        #expect(try bodies().contains("Two swifts."))
    }

    @Test func aNoteThatIsNowFollowedStays() throws {
        _ = try vault.follower.follow(vault.root)
        #expect(try undo()?.keptIDs == [1, 2])
        #expect(try vault.follower.unfollow("vault", trashing: true).released == 2 && bodies().isEmpty)
        _ = try vault.follower.follow(vault.root)
        #expect(try vault.entries().map(\.id) == [1, 2])
    }

    @Test func anImportThatWasUndoneComesAgainWithItsNewOptions() throws {
        let daybook = try Binary()
        try daybook.scratch.write("a.csv", "date,text\n2024-03-05 10:00,A heron.\n")
        try daybook.run("import", "a.csv", "--tag", "wrong")
        #expect(try daybook.run("import", "--undo").output.contains("1 moved to the trash"))
        #expect(try daybook.run("import", "--undo").status == 2 && daybook.run("import").status == 2)
        try daybook.run("import", "a.csv", "--tag", "right", "--timezone", "+09:00")
        let exported = try daybook.run("export").output
        #expect(exported.contains("10:00:00+09:00") && exported.contains(#""tags": ["right"]"#))
    }
}
