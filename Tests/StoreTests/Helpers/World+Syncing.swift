import DaybookModel
import Support

@testable import DaybookStore
@testable import DaybookSync

// A `World` whose journals sync through a faulty service, and purge, in place of merging by hand.
extension World {
    private static let salt = String(repeating: "0", count: 32)
    private static let key = String(repeating: "5a", count: 32)
    static let storedKeys = #"{"secret": "\#(key)", "salt": "\#(salt)", "keys": {"\#(salt)": "\#(key)"}}"#

    func syncStep(in place: Int, through service: FaultyService) throws {
        let copy = service.copies[place]
        switch random.int(0..<20) {
        case 0: copy.files = [:]
        case 1: copy.failsNext.before = true
        case 2: copy.failsNext.after = true
        case 3...6: try purge(in: place)
        case 7: try purgeHistory(in: place)
        default: break
        }
        for other in 0..<3 where other != place { service.deliverBadly(from: other, to: place, using: &random) }
        try exchange(place, through: service)
    }

    func requireAgreement(through service: FaultyService) throws {
        func changes() -> [Int] { service.copies.map(\.changes) }
        for copy in service.copies { copy.failsNext = (false, false) }
        var rounds = 0
        var before: [Int]
        repeat {
            rounds += 1
            try require(rounds < 12, "Syncing never comes to rest.")
            service.deliverAll()
            before = changes()
            for place in (0..<3).shuffled(using: &random) { try exchange(place, through: service) }
        } while changes() != before
        for place in 0..<3 { try requireModel(in: place) }
        let outcomes = Set(try (0..<3).map(outcome))
        try require(outcomes.count == 1, "The journals differ: \(outcomes)")
        let kept = try (0..<3).flatMap(allBodies) + bodies(in: service.copies[0])
        try require(purgedBodies.isDisjoint(with: kept), "A purged text is still there.")
    }

    private func exchange(_ place: Int, through service: FaultyService) throws {
        try catchUp(place)
        var exchange = Exchange(
            journal: journals[place], folder: service.copies[place], isThorough: false, progress: { _, _ in })
        log.append("journal \(place) syncs with \(service.copies[place].list().map { "\($0.name) \($0.bytes)" })")
        do {
            try exchange.run()
        } catch is FolderCopy.Mishap {
            log.append("  and fails")
        }
    }

    /// The file cannot be rewritten inside the history's transaction, so only the rows go.
    private func purge(in place: Int) throws {
        let journal = journals[place]
        guard let trashed = try journal.trash.all().first.map(StoredEntry.init) else { return }
        log.append("journal \(place) purges \(trashed.id)")
        let versions = try journal.history.versions(of: trashed.id).map(\.entry)
        removed.formUnion(versions.flatMap(ownLines))
        // A tag that was given elsewhere to the same words goes with them.
        purgedSubjects.formUnion(versions.flatMap(ownLines).compactMap { subjects[$0] })
        if !EntryUUID.isDerived(trashed.entry.uuid) { purgedBodies.formUnion(versions.map(\.body)) }
        try journal.remember(journal.trash.erasure(of: trashed), of: trashed.entry.uuid)
        try journal.trash.erase(trashed)
    }

    /// Without their common ancestor, two versions keep all the lines of both.
    private func purgeHistory(in place: Int) throws {
        guard let entry = try entries(in: place).randomElement(using: &random) else { return }
        log.append("journal \(place) purges the history of \(entry.id)")
        writtenSubjects.subtract(ownLines(of: entry).compactMap { subjects[$0] })
        try journals[place].history.erase(of: StoredEntry(entry: entry))
    }

    private func allBodies(in place: Int) throws -> [String] {
        try journals[place].database.all(
            "SELECT body FROM entries UNION SELECT body FROM trash UNION SELECT body FROM history"
        ) { $0.text(0) }
    }

    private func bodies(in copy: FolderCopy) throws -> [String] {
        let keys = try journals[0].syncing.keys()
        let packs = copy.files.values.compactMap { try? Pack.records(in: $0.bytes, keys: keys) }
        let entries = try packs.flatMap { try IncomingRecords($0).records }.compactMap(\.entry)
        return entries.flatMap { [$0.entry.body] + $0.past.map(\.entry.body) }
    }
}
