import Support
import Testing

/// The desktop changes an entry that the laptop purges, or whose note only the laptop follows.
struct ElsewhereTests {
    private let shared: Scratch
    private let lagging: Scratch

    init() throws {
        (shared, lagging) = (try Scratch(), try Scratch())
    }

    @Test func aFieldDoesNotBringAPurgedEntryBack() throws {
        let (laptop, desktop, heard) = try purgeWhileTheDesktop(runs: "daybook edit 1 --set mood=3")
        #expect(try !laptop.holds("quince") && !desktop.holds("quince") && heard.isEmpty)
    }

    @Test(arguments: ["echo scan > a.txt; daybook edit 1 --attach a.txt", "daybook edit 1 --title Pantry"])
    func aNewFileOrNewWordsBringItBackAndTheLaptopIsTold(change: String) throws {
        let (laptop, _, heard) = try purgeWhileTheDesktop(runs: change)
        #expect(try laptop.bodies() == ["Jam of quince."] && heard.contains("is back, as entry 2"))
    }

    @Test func aDraftThatWasLeftIsOfferedForANewEntry() throws {
        let (_, desktop, _) = try purgeWhileTheDesktop(
            runs: #"""
                printf '#!/bin/sh\necho more >> "$1"; exit 1\n' > ed; chmod +x ed; VISUAL=./ed daybook edit 1
                grep -rq more --include=entry.md .
                """#)
        #expect(try desktop.bodies().isEmpty)
        #expect(try desktop.daybook.shell("grep -q more journal.db.drafts/new_*/entry.md").status == 0)
    }

    @Test func anEntryThatCameBackSurvivesTwoPurgesOfItsHistory() throws {
        let (laptop, desktop, _) = try purgeWhileTheDesktop(runs: "daybook edit 1 --body 'Figs.\nPears.\nPlums.'")
        for (machine, body) in [(laptop, "Figs.\nPears."), (desktop, "Figs.\nPlums.")] {
            try machine.run("edit", "last", "--body", body)
            try machine.run("purge", "--history", "last", "--yes")
        }
        try lagging.copyPacks(to: shared)
        try shared.copyPacks(to: lagging)
        for machine in [laptop, desktop] {
            #expect(try machine.bodies().map { $0.split(separator: "\n").sorted() } == [["Figs.", "Pears.", "Plums."]])
            #expect(try machine.run("--count", "is:conflict").output == "1\n")
        }
    }

    @Test func appendingPassesOverANoteThatAnotherComputerFollows() throws {
        let (laptop, desktop) = try withNoteOnLaptop()
        try desktop.run("add", "--append", "--date", "2020-01-01", "Milk.")
        #expect(try laptop.bodies() == ["Jam of quince.", "Milk."])
    }

    @Test(arguments: ["#private", "private:: true"]) func aNoteTakesAMarkThatWasWrittenIntoItsText(mark: String) throws
    {
        let (laptop, desktop) = try withNoteOnLaptop()
        try desktop.run("edit", "1", "--body", "Jam of quince.\n" + mark)
        for machine in [laptop, desktop] {
            #expect(try machine.run("--count", "-tag:private", "-has:private").output == "0\n")
        }
    }

    private func withNoteOnLaptop() throws -> (Machine, Machine) {
        let laptop = try Machine(joining: shared.folder)
        try laptop.daybook.scratch.write("notes/2020-01-01.md", "Jam of quince.\n")
        try laptop.run("folders", "add", laptop.daybook.scratch.path("notes"))
        return (laptop, try Machine(joining: shared.folder))
    }

    /// With what the laptop says when it hears from the desktop.
    private func purgeWhileTheDesktop(runs change: String) throws -> (Machine, Machine, heard: String) {
        let laptop = try Machine(joining: shared.folder, writing: "Jam of quince.")
        try shared.copyPacks(to: lagging)
        let desktop = try Machine(joining: lagging.folder)
        try #require(desktop.daybook.shell(change).status == 0)
        try laptop.run("delete", "1")
        try laptop.run("purge", "1", "--yes")
        try shared.copyPacks(to: lagging)
        try desktop.run("list")
        try lagging.copyPacks(to: shared)
        return (laptop, desktop, try laptop.run("list").errors)
    }
}
