import DaybookModel

/// The records of one pack, ready to be taken in.
package struct IncomingRecords {
    let records: [SyncRecord]

    package init(_ bytes: [UInt8]) throws {
        var reader = ByteReader(bytes[...])
        var records: [SyncRecord] = []
        while !reader.isAtEnd { records.append(try reader.record()) }
        self.records = records
    }
}

/// Takes in the records of one pack, inside one write transaction.
struct Intake {
    private let journal: Journal
    private let pack: Int
    /// What is erased of each entry, under each uuid that it may come with.
    private var erasures: [String: Erasure] = [:]
    private var erasuresByKey: [String: Erasure] = [:]
    private var holdsPurgedText: Bool = false

    static func run(_ records: [SyncRecord], pack: Int, source: String, in journal: Journal) throws -> ImportTally {
        var intake = Intake(journal: journal, pack: pack)
        try records.forEach(intake.learnOfPurge)
        for (uuid, erasure) in try journal.erasureTable.all() {
            intake.erasures[uuid] = erasure
            for key in erasure.keys { intake.erasuresByKey[key] = erasure.union(intake.erasuresByKey[key]) }
        }
        // Where it is known what a purge erased, that decides what stays out, and not the uuid.
        let tombstones = try journal.purgedTable.all().filter { intake.erasures[$0.uuid]?.isWhole != true }
        let importer = try journal.withImporter(tombstones: tombstones, takingIn: pack) { importer in
            try intake.merge(records, with: Merger(importer: importer, source: source))
            return importer
        }
        if intake.holdsPurgedText { try journal.packTable.retire(pack) }
        return importer.tally
    }

    private func learnOfPurge(from record: SyncRecord) throws {
        guard let erasure = record.erasure else { return }
        if let tombstone = record.tombstone, try journal.storedID(uuid: record.uuid) == nil,
            try journal.purgedTable.tombstone(of: record.uuid) == nil
        {
            try journal.purgedTable.add(tombstone)
        }
        guard try journal.remember(erasure, of: record.uuid) else { return }
        for ours in try journal.stored(knownAs: erasure.keys.sorted())
        where try journal.portable(ours).holdsText(of: erasure) {
            try journal.remember(erasure.withoutKeys, of: ours.entry.uuid)
        }
    }

    private mutating func merge(_ records: [SyncRecord], with merger: Merger) throws {
        var doubtful: [(record: SyncRecord, entry: PortableEntry)] = []
        var placed: [(record: SyncRecord, placement: Merger.Placement)] = []
        for record in records {
            guard let entry = try unpurgedPart(of: record) else {
                placed.append((record, .leftOutAsPurged))
                continue
            }
            if let placement = try merger.mergeIfSure(entry) {
                placed.append((record, placement))
            } else {
                doubtful.append((record, entry))
            }
        }
        let placements = try merger.resolve(count: doubtful.count) { [doubtful] in doubtful[$0].entry }
        placed += zip(doubtful, placements).map { ($0.record, $1) }
        try merger.follow(records.filter { $0.entry == nil && $0.erasure == nil }.compactMap(\.tombstone))

        // Learning of a purge retires the packs that have the entry, so this one's records are noted last.
        for (record, placement) in placed { try shareErasures(between: record, and: placement.uuid) }
        for (record, placement) in placed { try note(record, placement) }
        for case (let record, .copied(let id, _)) in placed
        where try journal.purgedTable.tombstone(of: record.uuid) != nil {
            merger.importer.tally.revivedIDs.append(id)
        }
        for case (let record, .joined(let uuid)) in placed {
            if let entry = record.entry { try merger.foldDoubles(of: uuid, sentAs: entry) }
        }
    }

    private mutating func unpurgedPart(of record: SyncRecord) throws -> PortableEntry? {
        guard let entry = record.entry else { return nil }
        let own = erasures[record.uuid]
        guard let erasure = entry.keys.compactMap({ erasuresByKey[$0] }).reduce(own, { $1.union($0) }) else {
            return entry
        }
        try check(record, against: erasure)
        // Its files may be in the folder although no version here will name them.
        let files = entry.entry.files + entry.past.flatMap(\.entry.files)
        try journal.syncing.noteNamedFiles(adding: Set(files.map(\.hash)))
        // A purged history is erased after the merge, which needs it to tell what either side has changed.
        return entry.without(erasure.ofWhole)
    }

    /// The entry may have another uuid here than in the record.
    private mutating func shareErasures(between record: SyncRecord, and uuid: String?) throws {
        guard let uuid, uuid != record.uuid else { return }
        if let ours = erasures[uuid] { try check(record, against: ours) }
        if let theirs = record.erasure { try journal.remember(theirs.withoutKeys, of: uuid) }
    }

    /// A writer that did not know of a purge is told of it, under the uuid that it uses.
    private mutating func check(_ record: SyncRecord, against erasure: Erasure) throws {
        guard record.erasure?.includes(erasure) != true, record.entry?.holdsText(of: erasure) == true else { return }
        holdsPurgedText = true
        try journal.remember(erasure.withoutKeys, of: record.uuid)
    }

    /// Only a plain copy is surely all that the journal now knows. Any other is compared with the folder again.
    private func note(_ record: SyncRecord, _ placement: Merger.Placement) throws {
        let uuid = placement.uuid ?? record.uuid
        try journal.packTable.addRecord(of: uuid, digest: record.digest, to: pack)
        if case .copied = placement, erasures[uuid] == nil { return }
        try journal.outbox.add(uuid)
    }
}
