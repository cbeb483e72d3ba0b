import DaybookModel

/// Takes records, notes and other journals' entries into a journal, inside one transaction, and keeps the tally.
package final class Importer {
    var tally: ImportTally = ImportTally()
    let journal: Journal
    /// What is known of the source that is being read.
    var source: SourceState = SourceState()
    /// The purged entries, by their uuids and by their aliases.
    let tombstones: [String: Tombstone]
    let tombstonesByAlias: [String: [Tombstone]]
    /// The files and folders that the journal had entries from when this import began.
    private(set) var earlierSources: Set<Int> = []
    private var hasReadEarlierSources: Bool = false
    /// Nil unless this import can be undone.
    var log: ImportLog?

    private let now: Int
    private let tags: [String]
    private var idsToTag: [Int] = []
    private var triggersAreOn: Bool = true
    private(set) var firstAddedID: Int?

    init(journal: Journal, tags: [String], tombstones purged: [Tombstone]) {
        self.journal = journal
        self.tags = Tags.distinct(tags)
        now = journal.clock.now()
        tombstones = Dictionary(purged.map { ($0.uuid, $0) }) { first, _ in first }
        tombstonesByAlias = Dictionary(
            purged.flatMap { each in each.aliases.map { ($0, [each]) } }, uniquingKeysWith: +)
    }

    /// Records from here on are another file's or folder's, which may repeat those before.
    /// `path` tells it from other sources, in later imports too.
    package func startNextSource(path: String = "-", format: String = "") throws {
        try settleWaiting()
        source = SourceState(
            path: path, formatName: format, claimedEarlier: source.claimedEarlier.union(source.claimed))
        log?.sources.append(source.number)
    }

    package func receive(_ record: ImportRecord) throws {
        if !hasReadEarlierSources { earlierSources = try journal.provenanceTable.sources() }
        hasReadEarlierSources = true
        var record = record
        record.entry.modified = record.modified ?? now
        record.entry.tags = Tags.distinct(record.entry.tags)
        tally.note(record.entry)
        try identify(record)
    }

    /// Takes in another journal, which is only read.
    package func merge(_ other: Journal, progress: (Double) -> Void = { _ in }) throws {
        try other.reading { try JournalMerge(importer: self, other: other).run(progress: progress) }
    }

    func finish() throws {
        try settleWaiting()
        // First, so that the queue does not take a new entry for one that the index has.
        if let firstAddedID { try IndexQueue(database: journal.database).addEntries(from: firstAddedID) }
        for id in idsToTag {
            guard let stored = try journal.stored(id), !stored.isTrashed else { continue }
            var tagged = tagging(stored.entry)
            guard tagged.tags != stored.entry.tags else { continue }
            // Not now, which would put it after edits that the source has yet to bring.
            tagged.modified += 1
            try prepareToChange(id)
            try journal.replace(stored, with: tagged)
        }
        try log?.save(in: journal, firstAddedID: firstAddedID)
    }

    func isFree(uuid: String) throws -> Bool { try tombstones[uuid] == nil && journal.storedID(uuid: uuid) == nil }
}

// MARK: Changing entries

extension Importer {
    /// The triggers would double the cost of inserting, and `finish` does all that a new row needs of them.
    func insert(_ entry: Entry) throws -> Int {
        setTriggers(on: false)
        var new = entry
        new.id = 0
        let id = try journal.entryTable.insert(new)
        firstAddedID = firstAddedID ?? id
        if entry.origin != Origin() { try journal.originTable.save(entry.origin, of: id) }
        return id
    }

    /// Makes `version` current, and counts the entry as updated or unchanged.
    func update(_ stored: StoredEntry, to version: Entry) throws {
        guard !version.hasSameContent(as: stored.entry) else {
            tally.unchanged += 1
            return
        }
        try prepareToChange(stored.id)
        try journal.replace(stored, with: version)
        tally.updated += 1
    }

    /// Makes the graph's head current, and counts what that changed.
    func save(_ graph: VersionGraph, over stored: StoredEntry, timeTrashed: Int? = nil) throws {
        try prepareToChange(stored.id)
        let current = try journal.history.save(graph, over: stored, timeTrashed: timeTrashed)
        if current.hasSameContent(as: stored.entry) {
            tally.unchanged += 1
        } else {
            tally.updated += 1
            if graph.isInConflict { tally.conflictIDs.append(stored.id) }
        }
        if graph.head.isTrashed && !stored.isTrashed { tally.trashed += 1 }
        if !graph.head.isTrashed && stored.isTrashed { tally.restored += 1 }
    }

    /// Only its file changes a followed note. Lines that were written elsewhere must stay where a search finds them,
    /// so their version becomes an entry of its own, with the note's marks and path.
    func keepBeside(_ note: StoredEntry, _ version: Entry) throws {
        var own = version
        own.uuid = EntryUUID.derived(from: ["beside", version.date.iso, version.body])
        let path = try note.id == 0 ? note.entry.origin.path : journal.originTable.origin(of: note.id).path
        own.origin = Origin(path: path, standInDate: version.origin.standInDate)
        own.tags = Tags.distinct(version.tags + note.entry.tagsThatHide)
        guard LineMerge.text(version.body, hasLinesBeyond: note.entry.body), try isFree(uuid: own.uuid) else { return }
        let id = try insert(own)
        source.claimed.insert(id)
        tally.added += 1
        tally.keptBesideIDs.append(id)
    }

    /// A followed note stays, as long as its file has it.
    func discard(_ id: Int, at time: Int) throws {
        guard try journal.following.notePath(of: id) == nil else { return }
        try prepareToChange(id)
        try journal.trash.discard(id, at: time)
        tally.trashed += 1
    }

    func bringBack(_ id: Int) throws {
        try logState(of: id)
        setTriggers(on: true)
        try journal.trash.bringBack(id)
        tally.restored += 1
    }

    /// Notes what the record said, and its key if the entry's uuid is another.
    func remember(_ record: ImportRecord, for stored: StoredEntry, after last: LastImport?) throws {
        try remember(record, as: stored.id, after: last)
        let key = EntriesWithKey.key(of: record)
        if key != stored.entry.uuid { try journal.aliasTable.add(key, to: stored.id) }
    }

    func remember(_ record: ImportRecord, as id: Int, after last: LastImport?) throws {
        let hasKey = !record.hasUUID && !record.isKnownByContent
        let new = LastImport(
            digests: record.digests, source: source.number, format: source.format(of: record),
            modified: [record.modified, last?.modified].compactMap { $0 }.max(), isUndated: record.isDatedByFile,
            isKnownByPlace: hasKey ? record.isKeyedByPlace : last?.isKnownByPlace == true)
        try journal.provenanceTable.setLastImport(new, of: id)
    }

    /// For an entry that is there already: it gets the import's tags as a version of their own.
    func tagLater(_ id: Int) {
        if !tags.isEmpty { idsToTag.append(id) }
    }

    func tagging(_ entry: Entry) -> Entry {
        guard !tags.isEmpty else { return entry }
        let present = Set(entry.allTags.map(Tags.key))
        var tagged = entry
        tagged.tags += tags.filter { !present.contains(Tags.key($0)) }
        return tagged
    }

    /// The triggers would queue an entry that this import added as one whose old text the index has.
    func prepareToChange(_ id: Int) throws {
        try logState(of: id)
        if let firstAddedID, id >= firstAddedID { try IndexQueue(database: journal.database).addNew(id) }
        setTriggers(on: true)
    }

    private func setTriggers(on: Bool) {
        if triggersAreOn != on { journal.database.setTriggers(enabled: on) }
        triggersAreOn = on
    }
}
