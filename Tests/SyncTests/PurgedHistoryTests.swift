import Support
import Testing

/// A sentence is taken out and its history purged on the laptop, while the desktop has not heard of it.
struct PurgedHistoryTests {
    private let shared: Scratch
    private let lagging: Scratch

    init() throws {
        (shared, lagging) = (try Scratch(), try Scratch())
    }

    @Test(arguments: [["edit", "1", "--star"], ["edit", "1", "--set", "mood=7"], ["delete", "1"]], [true, false])
    func aChangeThatLeavesTheWordsDoesNotBringThemBack(change: [String], laptopHearsFirst: Bool) throws {
        let (laptop, desktop) = try purgeWhileTheDesktop(runs: change, laptopHearsFirst: laptopHearsFirst)
        for machine in [laptop, desktop, try Machine(joining: shared.folder)] {
            #expect(try machine.bodies() == ["Jam."] && !machine.holds("quince"))
            #expect(try machine.run("--count", "is:starred").output == (change.last == "--star" ? "1\n" : "0\n"))
            #expect(try machine.run("--count", "has:mood").output == (change.last == "mood=7" ? "1\n" : "0\n"))
        }
    }

    @Test(arguments: [true, false]) func aLineThatWasAddedStaysWithoutThePurgedOne(laptopHearsFirst: Bool) throws {
        let change = ["edit", "1", "--body", "Toast.\nJam.\nOf quince."]
        let (laptop, desktop) = try purgeWhileTheDesktop(runs: change, laptopHearsFirst: laptopHearsFirst)
        for machine in [laptop, desktop, try Machine(joining: shared.folder)] {
            #expect(try machine.bodies() == ["Toast.\nJam."] && !machine.holds("quince"))
        }
    }

    @Test(arguments: [true, false]) func twoEditsStayWithoutThePurgedLine(laptopHearsFirst: Bool) throws {
        let (laptop, desktop) = try purgeWhileTheDesktop(
            runs: ["edit", "1", "--title", "Pantry"], ["edit", "1", "--body", "Toast.\nJam.\nOf quince."],
            laptopHearsFirst: laptopHearsFirst)
        for machine in [laptop, desktop, try Machine(joining: shared.folder)] {
            #expect(try machine.bodies() == ["Toast.\nJam."] && !machine.holds("quince"))
            #expect(try machine.run("--count", "title:pantry").output == "1\n")
        }
    }

    @Test func aVersionWithWordsThatNoOtherHasIsKept() throws {
        let (laptop, _) = try purgeWhileTheDesktop(
            runs: ["edit", "1", "--title", "Pantry"], ["edit", "1", "--title", "Larder"], laptopHearsFirst: false)
        #expect(try laptop.bodies() == ["Jam."] && laptop.run("history", "1").output.contains("Pantry"))
    }

    @Test func theSameWordsMayBeWrittenAgain() throws {
        let (laptop, desktop) = try purgeWhileTheDesktop(runs: ["list"], laptopHearsFirst: false)
        try laptop.run("edit", "1", "--body", "Jam.\nOf quince.")
        try exchange(laptop, desktop)
        #expect(try [laptop.bodies(), desktop.bodies()] == [["Jam.\nOf quince."], ["Jam.\nOf quince."]])
    }

    @Test func aVaultThatLagsKeepsTheWordsOnlyAsLongAsItsFileDoes() throws {
        let (laptop, desktop) = (try Machine(joining: shared.folder), try Machine(joining: shared.folder))
        for machine in [laptop, desktop] {
            try machine.daybook.scratch.write("notes/2024-05-01.md", "Jam.\nOf quince.\n")
            try machine.run("folders", "add", machine.daybook.scratch.path("notes"))
        }
        try laptop.daybook.scratch.write("notes/2024-05-01.md", "Jam.\n")
        try laptop.run("list")
        try laptop.run("purge", "--history", "1", "--yes")
        #expect(try desktop.bodies() == ["Jam.\nOf quince."])
        #expect(try laptop.bodies() == ["Jam."] && !laptop.holds("quince"))
        try desktop.daybook.scratch.write("notes/2024-05-01.md", "Jam.\n")
        for machine in [desktop, laptop] { #expect(try machine.bodies() == ["Jam."] && !machine.holds("quince")) }
    }

    private func purgeWhileTheDesktop(runs changes: [String]..., laptopHearsFirst: Bool) throws -> (Machine, Machine) {
        let laptop = try Machine(joining: shared.folder, writing: "Jam.\nOf quince.")
        try shared.copyPacks(to: lagging)
        let desktop = try Machine(joining: lagging.folder)
        for change in changes { try #require(desktop.daybook.run(Binary.path, change).status == 0) }
        try laptop.run("edit", "1", "--body", "Jam.")
        try laptop.run("purge", "--history", "1", "--yes")
        if laptopHearsFirst {
            try lagging.copyPacks(to: shared)
            try laptop.run("list")
        }
        for _ in 0..<2 { try exchange(laptop, desktop) }
        return (laptop, desktop)
    }

    private func exchange(_ laptop: Machine, _ desktop: Machine) throws {
        try shared.copyPacks(to: lagging)
        try desktop.run("list")
        try lagging.copyPacks(to: shared)
        try laptop.run("list")
    }
}
