import Foundation
import Support
import Testing

/// Random edits, renames, copies, deletions, imports, merges and wrong clocks, against the model in `World`.
struct WorldTests {
    /// These histories can leave a double that each further merge would add again.
    private static let hardSeeds = [2253, 6813]
    /// In these, someone writes in a double of a note before it is folded into that note.
    private static let foldingSeeds = [2097, 2516, 11402, 11440]

    /// For a long run, set HISTORIES, MOST_STEPS, and FIRST_HISTORY to go on from another seed.
    private static func setting(_ name: String) -> Int? {
        ProcessInfo.processInfo.environment[name].flatMap { Int($0) }
    }

    @Test func noTextLeavesNoMarkMovesAndTheOrderOfMergesMakesNoDifference() throws {
        try run(syncing: false, alsoSeeds: Self.hardSeeds)
    }

    @Test func aFaultyServiceLosesNothingDoublesNothingAndAPurgeReachesAll() throws {
        try run(syncing: true, alsoSeeds: Self.foldingSeeds)
    }

    private func run(syncing: Bool, alsoSeeds: [Int]) throws {
        let scratch = try Scratch()
        let roots = ["work", "home"].map(scratch.path)
        for name in World.names { for root in ["work", "home"] { try scratch.write(root + "/" + name, "") } }
        let benches = try (0..<3).map { _ in try Bench() }
        let journals = try benches.map { try $0.journal }
        for journal in journals where syncing { try journal.syncing.start(folder: "", keys: World.storedKeys) }
        let first = Self.setting("FIRST_HISTORY") ?? 1
        for seed in Array(first..<first + (Self.setting("HISTORIES") ?? 60)) + alsoSeeds {
            let world = World(
                seed: seed, journals: journals, times: benches.map(\.time), roots: roots,
                service: syncing ? FaultyService() : nil)
            let steps = Self.hardSeeds.contains(seed) ? 40 : 6 + seed % (max(Self.setting("MOST_STEPS") ?? 40, 6) - 5)
            #expect(throws: Never.self, "history \(seed)") {
                try world.run(steps: steps, checkingIndex: seed % 20 == 0)
            }
        }
    }
}
