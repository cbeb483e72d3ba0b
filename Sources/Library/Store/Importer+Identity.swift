import DaybookModel
import DaybookSQLite

// Finds the entry that a record without a uuid stands for.
extension Importer {
    /// A record that its source knows by a key, which need not be unique.
    struct Keyed {
        let key: String
        var entry: Entry
        let isDatedByFile: Bool
    }

    /// A record that differs from the entry with its key waits, since one further on may be that entry unchanged:
    /// a new section can be written above another with the same heading.
    func receive(_ keyed: Keyed, mayWait: Bool) throws {
        var entry = keyed.entry
        let digests = Self.digests(of: entry, isDatedByFile: keyed.isDatedByFile)
        func isUnchanged(_ known: Known) throws -> Bool { try lastDigests(of: known).contains(where: digests.contains) }
        guard let known = try claim(["key", keyed.key], for: &entry, isUnchanged: isUnchanged) else {
            let id = try add(entry, remembering: false)
            claimed.insert(id)
            return try remember(digests, as: id)
        }
        guard mayWait, try !isUnchanged(known) else {
            return try follow(entry, known, isDatedByFile: keyed.isDatedByFile)
        }
        claimed.remove(known.entry.id)
        waiting.records.append(keyed)
        waiting.size += entry.body.utf8.count + 500
        if waiting.size > 32 << 20 { try settleWaiting() }
    }

    func settleWaiting() throws {
        let records = waiting.records
        waiting = ([], 0)
        for keyed in records { try receive(keyed, mayWait: false) }
    }

    /// Gives the entry a uuid derived from its key, and returns the entry that has it already. The nth record with
    /// one key gets the nth uuid, and those of purged entries are passed over: nothing but the uuid is left of them.
    /// Of several entries with the key, one that was last imported as this very record is preferred.
    func claim(_ key: [String], for entry: inout Entry, isUnchanged: (Known) throws -> Bool = { _ in true })
        throws -> Known?
    {
        let first = EntryUUID.derived(from: key)
        var match: Known?
        for attempt in (repeats[first] ?? 0)... {
            entry.uuid = attempt == 0 ? first : EntryUUID.derived(from: [first, String(attempt)])
            guard let known = try find(uuid: entry.uuid) else {
                if try isPurged(entry.uuid) { continue } else { break }
            }
            if claimed.contains(known.entry.id) {
                if match == nil { repeats[first] = attempt + 1 }
            } else if try isUnchanged(known) {
                match = known
                break
            } else if match == nil && !claimedEarlier.contains(known.entry.id) {
                match = known
            }
        }
        guard let match else { return nil }
        entry.uuid = match.entry.uuid
        claimed.insert(match.entry.id)
        return match
    }

    func lastDigests(of known: Known) throws -> [Substring] {
        try journal.database.first("SELECT imported FROM provenance WHERE id = ?", .integer(known.entry.id)) {
            $0.text(0).split(separator: " ")
        } ?? []
    }
}
