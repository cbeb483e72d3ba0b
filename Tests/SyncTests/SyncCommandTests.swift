import DaybookModel
import Foundation
import Support
import Testing

struct SyncCommandTests {
    let shared: Scratch

    init() throws {
        shared = try Scratch()
    }

    @Test func twoMachinesWithEntriesOfTheirOwnJoinAndNeedNoFurtherCommand() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Fog on the estuary.")
        try laptop.run("config", "languages", "en,de")
        try laptop.run("add", "Nebel über der Förde.")
        let desktop = try Machine(joining: shared.folder, writing: "霧の朝")
        try desktop.run("edit", "1", "--body", "霧の朝、船が出た")
        let all = ["Fog on the estuary.", "Nebel über der Förde.", "霧の朝、船が出た"]
        #expect(try [laptop.bodies(), desktop.bodies()] == [all, all])
        #expect(try desktop.json("config")["languages"] == .string("en,de"))
        #expect(try laptop.run("history", "3").output.contains("霧の朝"))
        #expect(try laptop.json("config", "sync")["last_received"] != .null)
        #expect(try laptop.run("sync").status == 1)
    }

    @Test func theFolderShowsNoWordAndAWrongPassphraseChangesNothing() throws {
        _ = try Machine(joining: shared.folder, writing: "quince #orchard")
        let before = try shared.packs
        for name in before { #expect(try Data(shared.bytes(of: name)).range(of: Data("quince".utf8)) == nil) }
        let stranger = try Machine()
        let refusal = try stranger.join(shared.folder, passphrase: "another")
        #expect(refusal.status == 2 && refusal.errors.contains("does not open"))
        #expect(try shared.packs == before && !FileManager.default.fileExists(atPath: stranger.daybook.journalPath))
    }

    @Test func machinesThatEachBeganInTheirOwnCopyOfTheFolderMeet() throws {
        let other = try Scratch()
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        let desktop = try Machine(joining: other.folder, writing: "Flood.")
        try shared.copyPacks(to: other)
        try other.copyPacks(to: shared)
        #expect(try [laptop.bodies(), desktop.bodies()] == [["Ebb.", "Flood."], ["Ebb.", "Flood."]])
    }

    @Test func aMissingFolderIsToldOnceAndAnEmptiedOneIsFilledAgain() throws {
        let folder = shared.path("packs")
        let laptop = try Machine(joining: folder, writing: "Ebb.")
        try FileManager.default.removeItem(atPath: folder)
        #expect(try laptop.run("add", "Flood.").errors.contains("is missing"))
        #expect(try laptop.run("add", "Slack.").errors == "")
        #expect(try laptop.json("config", "sync")["waiting"] == .integer(2))
        try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: false)
        #expect(try laptop.run("list").errors.contains("filled again"))
        #expect(try Machine(joining: folder).bodies() == ["Ebb.", "Flood.", "Slack."])
    }

    @Test func aPurgeThatCannotReachTheFolderSaysSo() throws {
        let laptop = try Machine(joining: shared.path("packs"), writing: "Ebb.")
        try FileManager.default.removeItem(atPath: shared.path("packs"))
        try laptop.run("delete", "1")
        #expect(try laptop.run("purge", "1", "--yes").errors.contains("still in the sync folder"))
        #expect(try laptop.run("config", "sync", "off").errors.contains("have not reached"))
    }

    @Test func aChangedPackIsNotReadAndItsWriterReplacesIt() throws {
        let laptop = try Machine(joining: shared.folder)
        let desktop = try Machine(joining: shared.folder)
        let before = try shared.packs
        try laptop.run("add", "Ebb.")
        let name = try #require(shared.packs.first { !before.contains($0) })
        var bytes = try shared.bytes(of: name)
        bytes[bytes.count - 100] ^= 1
        try shared.write(name, bytes)
        let reading = try desktop.run("list")
        #expect(reading.status == 1 && reading.errors.contains("changed or damaged"))
        #expect(try laptop.run("list").errors.contains("changed or damaged"))
        #expect(try desktop.bodies() == ["Ebb."] && !shared.packs.contains(name))
    }

    @Test func aNewerPackIsLeftAloneAndToldOnce() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        try shared.write("later.dbpack", Array("DYBP".utf8) + [2] + [UInt8](repeating: 7, count: 500))
        #expect(try laptop.run("list").errors.contains("newer Daybook"))
        for number in 0..<30 { #expect(try laptop.run("add", "Tide \(number).").errors == "") }
        #expect(try shared.packs.contains("later.dbpack") && shared.packs.count < 20)
        #expect(try Machine(joining: shared.folder).bodies().count == 31)
    }

    @Test func aPurgeErasesEverywhereButKeepsWhatWasWrittenWithoutKnowledgeOfIt() throws {
        let other = try Scratch()
        let laptop = try Machine(joining: shared.folder, writing: "quince", "medlar")
        try shared.copyPacks(to: other)
        let desktop = try Machine(joining: other.folder)
        try desktop.run("edit", "1", "--star")
        try desktop.run("edit", "2", "--body", "damson")
        let before = try shared.packs
        try laptop.run("delete", "1", "2")
        try laptop.run("purge", "--all", "--yes")
        #expect(try Set(shared.packs).isDisjoint(with: before))
        for _ in 0..<2 {
            try shared.copyPacks(to: other)
            #expect(try desktop.bodies() == ["damson"])
            try other.copyPacks(to: shared)
            #expect(try laptop.bodies() == ["damson"])
        }
        for machine in [laptop, desktop] { #expect(try !machine.holds("quince") && !machine.holds("medlar")) }
    }

    @Test func aPurgedHistoryGoesEverywhere() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Jam of quince.")
        let desktop = try Machine(joining: shared.folder)
        try laptop.run("edit", "1", "--body", "Jam.")
        try laptop.run("purge", "--history", "1", "--yes")
        #expect(try desktop.bodies() == ["Jam."] && !desktop.holds("quince"))
    }

    @Test func purgingOneOfTwoDoublesKeepsTheOther() throws {
        let laptop = try Machine(joining: shared.folder)
        let line = #"{"date": "2024-05-01", "body": "Ebb."}"# + "\n"
        try laptop.run("import", laptop.daybook.scratch.write("twice.jsonl", line + line))
        let desktop = try Machine(joining: shared.folder)
        #expect(try desktop.bodies() == ["Ebb.", "Ebb."])
        try laptop.run("delete", "1")
        try laptop.run("purge", "1", "--yes")
        #expect(
            try [desktop.bodies(), laptop.bodies(), Machine(joining: shared.folder).bodies()] == [
                ["Ebb."], ["Ebb."], ["Ebb."],
            ])
    }

    @Test func aNewPassphraseShutsOutWhoeverHasTheOld() throws {
        let other = try Scratch()
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        try shared.copyPacks(to: other)
        let lost = try Machine(joining: other.folder)
        try lost.run("add", "Forged.")
        let change = try laptop.daybook.run(
            "config", "sync", "passphrase", environment: ["DAYBOOK_NEW_PASSPHRASE_COMMAND": "echo new words"])
        try #require(change.status == 0)
        try laptop.run("add", "Flood.")
        try other.copyPacks(to: shared)
        #expect(try Machine().join(shared.folder).errors.contains("another passphrase"))
        #expect(try laptop.bodies() == ["Ebb.", "Flood."])

        try shared.copyPacks(to: other)
        let packs = try other.packs
        #expect(try lost.run("add", "Slack.").errors.contains("paused"))
        #expect(try lost.bodies() == ["Ebb.", "Forged.", "Slack."] && other.packs == packs)
        try lost.join(other.folder, passphrase: "new words")
        try other.copyPacks(to: shared)
        #expect(try laptop.bodies() == ["Ebb.", "Flood.", "Forged.", "Slack."])
    }

    @Test func machinesThatSwapPassphrasesPauseAndRemoveNothingOfEachOther() throws {
        let other = try Scratch()
        let laptop = try Machine(joining: shared.folder, passphrase: "ebb", writing: "Ebb.")
        let desktop = try Machine(joining: other.folder, passphrase: "flood", writing: "Flood.")
        func carry() throws {
            try shared.copyPacks(to: other)
            try other.copyPacks(to: shared)
        }
        try carry()
        try laptop.join(shared.folder, passphrase: "flood")
        try desktop.join(other.folder, passphrase: "ebb")
        try carry()
        for machine in [laptop, desktop] { #expect(try machine.run("list").errors.contains("passphrase")) }
    }

    @Test func thePassphraseIsNotChangedWhileAPackIsArriving() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        try shared.write("late.dbpack", shared.bytes(of: #require(shared.packs.first)).prefix(100))
        let change = try laptop.daybook.run(
            "config", "sync", "passphrase", environment: ["DAYBOOK_NEW_PASSPHRASE_COMMAND": "echo new words"])
        #expect(try change.errors.contains("only in part") && shared.packs.contains("late.dbpack"))
    }

    @Test func linesAddedElsewhereToAPrivateNoteArePrivateToo() throws {
        let laptop = try Machine(joining: shared.folder)
        let desktop = try Machine(joining: shared.folder)
        try laptop.daybook.scratch.write("notes/2024-05-01.md", "Rain.\n")
        try laptop.run("folders", "add", "notes")
        try desktop.run("edit", "last", "--body", "Rain.\n\nQuince.")
        try laptop.daybook.scratch.write("notes/2024-05-01.md", "---\nprivate: true\n---\nRain.\n")
        #expect(try laptop.run("search", "--count", "quince tag:private").output == "1\n")
    }

    @Test func aBackupRestsWhereItWasMadeAndSyncsOnceItIsRestored() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        let backup = laptop.daybook.scratch.path("backup.db")
        try laptop.run("backup", "--output", backup)
        try laptop.run("add", "Flood.")
        #expect(try laptop.run("--count", "flood", "--journal", backup).output == "0\n")
        let restored = try Machine()
        try FileManager.default.copyItem(atPath: backup, toPath: restored.daybook.journalPath)
        try restored.run("add", "Slack.")
        #expect(
            try [laptop.bodies(), restored.bodies()] == [["Ebb.", "Flood.", "Slack."], ["Ebb.", "Flood.", "Slack."]])
    }

    @Test func anEncryptedJournalArrivesEncryptedOnANewMachine() throws {
        var laptop = try Machine(writing: "quince")
        laptop.daybook.environment["DAYBOOK_PASSPHRASE_COMMAND"] = "echo " + Machine.passphrase
        try laptop.join(shared.folder)
        try laptop.run("encryption", "on")
        var desktop = try Machine(joining: shared.folder)
        desktop.daybook.environment["DAYBOOK_PASSPHRASE_COMMAND"] = "echo " + Machine.passphrase
        #expect(try !desktop.holds("quince") && desktop.bodies() == ["quince"])
    }

    @Test func turningItOffStopsBothWaysAndWipesTheKeys() throws {
        let laptop = try Machine(joining: shared.folder, writing: "Ebb.")
        let desktop = try Machine(joining: shared.folder)
        #expect(try laptop.holds(#""secret""#))
        try laptop.run("config", "sync", "off")
        try laptop.run("add", "Flood.")
        #expect(try desktop.bodies() == ["Ebb."] && !laptop.holds(#""secret""#))
        #expect(try laptop.daybook.run("config", "sync", "now").errors.contains("does not sync"))
    }

    @Test func aJournalInAFolderThatAServiceCopiesIsToldOnce() throws {
        let laptop = try Machine()
        try laptop.daybook.scratch.write(".dropbox/info.json", "{}")
        #expect(try !laptop.run("add", "Ebb.").errors.contains("Dropbox"))
        try laptop.daybook.scratch.write(".stfolder/mark", "")
        #expect(try laptop.run("add", "Flood.").errors.contains("Syncthing"))
        #expect(try laptop.run("add", "Slack.").errors == "")
        #expect(try laptop.join(laptop.daybook.scratch.folder).errors.contains("own file is inside"))
    }

    @Test func anUndatedNoteStaysSoElsewhereThroughItsEdits() throws {
        let (laptop, desktop) = try (Machine(joining: shared.folder), Machine(joining: shared.folder))
        let note = try laptop.daybook.scratch.write("notes/Old mill.md", "# Outline\nA wheel.\n")
        try laptop.daybook.run("touch", ["-d", "2020-01-01", note])
        try laptop.run("folders", "add", "notes")
        #expect(try desktop.run("--count", "title:mill is:undated").output == "1\n")
        try laptop.daybook.scratch.write("notes/Old mill.md", "# Outline\nA wheel and a weir.\n")
        try laptop.run("list")
        #expect(try desktop.run("--count", "weir is:undated").output == "1\n")
    }

    @Test(arguments: [
        ("Tides.md", "Ebb at dawn, flood at noon.\n\nSlack at dusk."), ("Sea.md", "Nothing like before."),
    ])
    func aNoteThatComesByFileBeforeItsChangeComesBySyncIsOneEntry(name: String, text: String) throws {
        let machines = try (0..<3).map { _ in try Machine(joining: shared.folder) }
        let (laptop, desktop) = (machines[0], machines[1])
        for machine in [laptop, desktop] {
            try machine.daybook.scratch.write("notes/Other.md", "Other.\n")
            try machine.run("folders", "add", "notes")
        }
        let first = try laptop.daybook.scratch.write("notes/Sea.md", "Ebb at dawn, flood at noon.\n")
        try laptop.run("list")
        try FileManager.default.removeItem(atPath: first)
        for machine in [laptop, desktop] { try machine.daybook.scratch.write("notes/" + name, text + "\n") }
        for place in [1, 2, 0, 1, 2, 0] { try machines[place].run("list") }
        for machine in machines { #expect(try machine.bodies() == [text, "Other."].sorted()) }
    }

    @Test(arguments: [true, false]) func aDailyNoteBegunTwiceIsOneOnceTheFilesAgree(vaultIsQuicker: Bool) throws {
        let machines = try [Machine(joining: shared.folder), Machine(joining: shared.folder)]
        let lines = ["Rain at dawn.\n", "Soup at noon.\n"]
        for machine in machines {
            try machine.daybook.scratch.write("notes/Plans.md", "A shed.")
            try machine.run("folders", "add", machine.daybook.scratch.path("notes"))
        }
        for (machine, line) in zip(machines, lines) {
            try machine.run("list")
            try machine.daybook.scratch.write("notes/2024-05-01.md", line)
            try machine.run("list")
        }
        for machine in machines {
            try machine.daybook.scratch.write("notes/2024-05-01.md", lines.joined())
            if !vaultIsQuicker { for machine in machines { try machine.run("list") } }
        }
        for machine in machines + machines { try machine.run("list") }
        for machine in machines { #expect(try machine.bodies() == ["A shed.", "Rain at dawn.\nSoup at noon."]) }
    }

    @Test func twoCopiesOfAFollowedNoteThatDifferComeToRest() throws {
        let machines = try [Machine(joining: shared.folder), Machine(joining: shared.folder)]
        for machine in machines {
            try machine.daybook.scratch.write("notes/2024-05-01.md", "Rain at dawn.\n")
            try machine.run("folders", "add", machine.daybook.scratch.path("notes"))
        }
        try machines[0].daybook.scratch.write("notes/2024-05-01.md", "Rain at dawn.\n\nSoup at noon.\n")
        for machine in machines + machines { try machine.run("list") }
        let packs = try shared.packs
        #expect(try machines.map { try $0.bodies() } == [["Rain at dawn.\n\nSoup at noon."], ["Rain at dawn."]])
        #expect(try shared.packs == packs)
    }
}
