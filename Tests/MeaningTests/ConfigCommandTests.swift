import Foundation
import Support
import Testing

struct ConfigCommandTests {
    @Test func aFolderIsTurnedOnRepairedAndTurnedOff() throws {
        let tiny = try EmbeddedJournal.shared.get().tiny
        let binary = try Binary()
        try binary.run("add", "physician nurse")
        #expect(try binary.run("config", "meaning").output == "Search by meaning is off.\n")
        #expect(try binary.run("config", "meaning", tiny.folder).output.contains("Embedded: 1 entry."))
        #expect(try binary.run("search", "doctor").status == 0)

        try FileManager.default.removeItem(atPath: binary.scratch.path(".cache/daybook/models"))
        #expect(try binary.run("search", "nurse").status == 0)
        #expect(try binary.run("search", "--about", "doctor").errors.contains("config meaning on"))
        #expect(try binary.run("config", "meaning", "on").status == 0)
        #expect(try binary.run("search", "--about", "doctor").status == 0)

        #expect(try binary.run("config", "meaning", "off", "--json").output.contains("\"meaning\": \"off\""))
        #expect(try binary.run("search", "doctor").status == 1)
    }

    @Test func anUnknownNameChangesNothing() throws {
        let binary = try Binary()
        let result = try binary.run("config", "meaning", "yes")
        #expect(result.status == 2 && result.errors.contains("multilingual"))
        #expect(!FileManager.default.fileExists(atPath: binary.journalPath))
    }
}
