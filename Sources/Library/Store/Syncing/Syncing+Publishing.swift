import DaybookModel

/// The next records that the sync folder lacks, and what to note once they are in it.
package struct OutgoingRecords {
    fileprivate var writer: ByteWriter = ByteWriter()
    fileprivate var digests: [(uuid: String, digest: Int)] = []
    fileprivate var staleRecords: [(uuid: String, pack: Int)] = []
    fileprivate var lastStep: Int = 0
    fileprivate var namesFiles: Bool = false
    fileprivate var hasPurges: Bool = false
    /// How many entries were compared with the folder.
    package fileprivate(set) var comparedCount: Int = 0
    /// Entries that another program has made larger than any journal takes.
    package fileprivate(set) var oversizedIDs: [Int] = []

    package var bytes: [UInt8] { writer.bytes }
    package var count: Int { digests.count }

    package init() {}
}

extension Syncing {
    /// Reads records until they pass `limit` bytes. Nil if nothing waits.
    package func outgoing(upTo limit: Int) throws -> OutgoingRecords? {
        try journal.reading {
            var outgoing = OutgoingRecords()
            var seen: Set<String> = []
            var size = 0
            try journal.outbox.scan { step, uuid in
                outgoing.lastStep = step
                if seen.insert(uuid).inserted, let record = try journal.syncRecord(of: uuid) {
                    size += try add(record, to: &outgoing)
                }
                return size < limit
            }
            outgoing.comparedCount = seen.count
            return seen.isEmpty ? nil : outgoing
        }
    }

    /// `file` is nil if there was nothing to write.
    package func markAsPublished(_ outgoing: OutgoingRecords, in file: PackFile?) throws {
        try journal.transaction {
            let packs = journal.packTable
            if let file, let pack = try packs.add(file, as: .takenIn, records: outgoing.count) {
                for (uuid, digest) in outgoing.digests { try packs.addRecord(of: uuid, digest: digest, to: pack) }
                try set(.publishedTraits, to: traits())
                // A purge may have come between the reading and now.
                if try hasErasure(since: outgoing) { try packs.retire(pack) }
            }
            for (uuid, pack) in outgoing.staleRecords { try packs.markAsStale(uuid, in: pack) }
            try doubtFiles(after: (outgoing.namesFiles, outgoing.hasPurges))
            try journal.outbox.remove(through: outgoing.lastStep)
        }
    }

    /// Returns the bytes that the record adds, which are none if the folder has it.
    private func add(_ record: SyncRecord, to outgoing: inout OutgoingRecords) throws -> Int {
        if let entry = record.entry?.entry, entry.isOversized {
            outgoing.oversizedIDs.append(entry.id)
            return 0
        }
        if record.namesFiles { outgoing.namesFiles = true }
        if record.erasure != nil { outgoing.hasPurges = true }
        let covers = try journal.packTable.covers(of: record.uuid)
        let kept = covers.first { $0.digest == record.digest }
        outgoing.staleRecords += covers.filter { !$0.isStale && $0.pack != kept?.pack }.map { (record.uuid, $0.pack) }
        guard kept == nil else { return 0 }
        outgoing.writer.record(record)
        outgoing.digests.append((record.uuid, record.digest))
        return record.bytes
    }

    private func hasErasure(since outgoing: OutgoingRecords) throws -> Bool {
        let erased = Set(try journal.outbox.uuidsWithErasures())
        return try outgoing.digests.contains { uuid, digest in
            try erased.contains(uuid) && journal.syncRecord(of: uuid)?.digest != digest
        }
    }
}
