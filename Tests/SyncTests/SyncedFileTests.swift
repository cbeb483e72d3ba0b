import DaybookModel
import Foundation
import Support
import Testing

struct SyncedFileTests {
    private static let ticket = String(repeating: "Ferry ticket to the outer islands. ", count: 20_000)

    let shared: Scratch
    let laptop: Machine

    init() throws {
        shared = try Scratch()
        laptop = try Machine(joining: shared.folder)
        try laptop.run("add", "Crossing.", "--attach", laptop.daybook.scratch.write("ticket.txt", Self.ticket))
    }

    private func files() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: shared.path("files")).map { "files/" + $0 }
    }

    @Test func aFileThatComesLateWaitsAndThenArrivesWhole() throws {
        let other = try Scratch()
        try shared.copyPacks(to: other)
        let desktop = try Machine(joining: other.folder)
        #expect(try desktop.json("config", "sync")["waiting_files"] == .integer(1))
        let name = try #require(files().first)
        let sealed = try shared.bytes(of: name)
        #expect(Data(sealed).range(of: Data("Ferry".utf8)) == nil)
        try other.write(name, sealed.prefix(1000))
        #expect(try desktop.daybook.run("show", "1", "--file", "1").status == 2)
        try other.write(name, sealed)
        #expect(try desktop.run("show", "1", "--file", "1").output == Self.ticket)
    }

    @Test func aDamagedOrRemovedFileIsSentAgain() throws {
        let name = try #require(files().first)
        var sealed = try shared.bytes(of: name)
        sealed[5000] ^= 1
        try shared.write(name, sealed)
        let desktop = try Machine(joining: shared.folder)
        #expect(try files().isEmpty)
        try laptop.run("list")
        #expect(try desktop.run("show", "1", "--file", "1").output == Self.ticket)
    }

    @Test func aPurgeTakesTheFileFromTheFolderAndFromEveryMachine() throws {
        let desktop = try Machine(joining: shared.folder)
        #expect(try desktop.holds("outer islands"))
        try laptop.run("delete", "1")
        try laptop.run("purge", "1", "--yes")
        #expect(try files().isEmpty)
        #expect(try desktop.bodies().isEmpty && !desktop.holds("outer islands") && files().isEmpty)
    }

    @Test func aPurgeWhileSyncWasOffTakesTheFileLater() throws {
        try laptop.run("config", "sync", "off")
        try laptop.run("delete", "1")
        try laptop.run("purge", "1", "--yes")
        try laptop.join(shared.folder)
        #expect(try files().isEmpty)
    }

    @Test func aNewPassphraseRewritesTheFiles() throws {
        let before = try files()
        try laptop.daybook.run(
            "config", "sync", "passphrase", environment: ["DAYBOOK_NEW_PASSPHRASE_COMMAND": "echo new words"])
        #expect(try files().count == 1 && files() != before)
        let desktop = try Machine(joining: shared.folder, passphrase: "new words")
        #expect(try desktop.run("show", "1", "--file", "1").output == Self.ticket)
    }
}
