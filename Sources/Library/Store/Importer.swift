import DaybookModel
import DaybookSQLite

/// Decides for each record whether it is new, known or changed.
package final class Importer {
    var tally: ImportTally = ImportTally()
    let journal: Journal
    private let now: Int
    /// The entries that records of this import stand for, so that a second record just like one gets its own.
    var claimed: Set<Int> = []
    /// Those of earlier sources, which a later one may repeat but not change: two folders can each have a "May.md".
    var claimedEarlier: Set<Int> = []
    /// For a record that has come more than once, how often.
    var repeats: [String: Int] = [:]
    /// Changed records, and their size in bytes.
    var waiting: (records: [Keyed], size: Int) = ([], 0)
    private var triggersAreOn: Bool = true
    private var firstAddedID: Int?
    /// Most journals have purged nothing, which spares a lookup for each record.
    private var hasPurged: Bool?

    init(journal: Journal) {
        self.journal = journal
        now = journal.clock.now()
    }

    /// Records from here on are another file's, which may repeat those before.
    package func startNextSource() throws {
        try settleWaiting()
        claimedEarlier.formUnion(claimed)
        (claimed, repeats) = ([], [:])
    }

    package func receive(_ record: ImportRecord) throws {
        var entry = record.entry
        entry.modified = record.modified ?? now
        entry.tags = Tags.distinct(entry.tags)
        note(entry)
        switch record.identity {
        case .uuid(let uuid):
            entry.uuid = uuid
            guard let known = try find(uuid: uuid) else {
                if try isPurged(uuid) { return tally.purged += 1 }
                try add(entry, remembering: record.modified == nil)
                return
            }
            try record.modified == nil ? follow(entry, known) : reconcile(entry, known)
        case .key(let key):
            try receive(Keyed(key: key, entry: entry, isDatedByFile: record.isDatedByFile), mayWait: true)
        case .content(let date):
            if try claim(["content", date, entry.title, entry.body], for: &entry) != nil {
                return tally.unchanged += 1
            }
            claimed.insert(try add(entry, remembering: false))
        }
    }

    typealias Known = (entry: Entry, table: String)

    func note(_ entry: Entry) {
        let day = entry.date.day
        tally.days = min(day, tally.days?.lowerBound ?? day)...max(day, tally.days?.upperBound ?? day)
        if tally.firstEntries.count < 3 { tally.firstEntries.append(entry) }
    }

    private static let selectByUUID: String = """
        SELECT \(Entry.columns), 'entries' FROM entries WHERE uuid = ?1
        UNION ALL SELECT \(Entry.columns), 'trash' FROM trash WHERE uuid = ?1
        """

    func find(uuid: String) throws -> Known? {
        try journal.database.first(Self.selectByUUID, .text(uuid)) { (Entry($0), $0.text(9)) }
    }

    func isPurged(_ uuid: String) throws -> Bool {
        if hasPurged == nil { hasPurged = try journal.database.integer("SELECT 1 FROM purged LIMIT 1") != nil }
        return try hasPurged == true
            && journal.database.integer("SELECT 1 FROM purged WHERE uuid = ?", .text(uuid)) != nil
    }

    /// Gives the new rows their places in the index's queue.
    func finish() throws {
        try settleWaiting()
        guard let firstAddedID else { return }
        try journal.database.run(
            "INSERT OR IGNORE INTO index_queue(id) SELECT id FROM entries WHERE id >= ?", .integer(firstAddedID))
    }

    /// The triggers would double the cost of inserting, and `finish` does all that a new row needs of them.
    @discardableResult
    func add(_ entry: Entry, remembering: Bool) throws -> Int {
        setTriggers(on: false)
        var new = entry
        new.id = 0
        new.id = try journal.insert(new)
        firstAddedID = firstAddedID ?? new.id
        if remembering { try remember(Self.digests(of: new), as: new.id) }
        tally.added += 1
        return new.id
    }

    /// Both sides have a modified time: the later text stands, and the other is kept in the history.
    private func reconcile(_ incoming: Entry, _ known: Known) throws {
        guard !Self.saysTheSame(incoming, known.entry) else { return tally.unchanged += 1 }
        guard incoming.modified <= known.entry.modified else { return try update(known, to: incoming) }
        try setAside(incoming, of: known.entry.id)
    }

    /// For a text that does not become current.
    func setAside(_ incoming: Entry, of id: Int) throws {
        tally.unchanged += 1
        if try keepInHistory(incoming, of: id, lostConflict: true) { tally.conflicts += 1 }
    }

    /// False if the history has it already.
    func keepInHistory(_ version: Entry, of id: Int, lostConflict: Bool) throws -> Bool {
        guard try !journal.history(of: id).contains(where: { Self.saysTheSame($0.entry, version) }) else {
            return false
        }
        var kept = version
        kept.id = id
        try journal.addToHistory(kept, lostConflict: lostConflict)
        return true
    }

    func setTriggers(on: Bool) {
        if triggersAreOn != on { journal.database.setTriggers(enabled: on) }
        triggersAreOn = on
    }

    /// The entry changes only when the source has changed since it was last imported, so edits made here stand.
    func follow(_ incoming: Entry, _ known: Known, isDatedByFile: Bool = false) throws {
        var changed = incoming
        if isDatedByFile { changed.date = known.entry.date }
        let lastDigests = try lastDigests(of: known)
        let digests = Self.digests(of: changed, isDatedByFile: isDatedByFile)
        guard !digests.contains(where: lastDigests.contains) else { return tally.unchanged += 1 }
        try remember(digests, as: known.entry.id)
        let isEditedHere = !Self.digests(of: known.entry, isDatedByFile: isDatedByFile).contains(
            where: lastDigests.contains)
        // A merge may have brought this text already, and edits of it.
        if isEditedHere,
            try journal.history(of: known.entry.id).contains(where: {
                Self.digests(of: $0.entry, isDatedByFile: isDatedByFile).contains(where: digests.contains)
            })
        {
            return tally.unchanged += 1
        }
        changed.modified = max(incoming.modified, known.entry.modified + 1)
        try update(known, to: changed, isConflict: isEditedHere && !lastDigests.isEmpty)
    }

    func update(_ known: Known, to incoming: Entry, isConflict: Bool = false) throws {
        setTriggers(on: true)
        var changed = incoming
        changed.id = known.entry.id
        if known.table == "trash" { try journal.addToHistory(known.entry, lostConflict: false) }
        try journal.overwrite(changed, in: known.table)
        tally.updated += 1
        guard isConflict else { return }
        try journal.markLastVersionAsConflict(of: changed.id)
        tally.conflicts += 1
    }

    func remember(_ digests: [Substring], as id: Int) throws {
        try journal.setProvenance("imported", to: .text(digests.joined(separator: " ")), of: id)
    }

    /// Read under another time zone, a date keeps either its instant or its wall clock, so there is a digest for each.
    /// A file's time is no part of its note, so such a record also matches by a digest without any date.
    static func digests(of entry: Entry, isDatedByFile: Bool = false) -> [Substring] {
        let text = EntryUUID.derived(
            from: [entry.title, entry.body, String(entry.isStarred), entry.metadata.text] + entry.tags)
        let dates = ["at \(entry.date.instant)", "clock \(entry.date.wallClock)"]
        return (isDatedByFile ? dates + ["undated"] : dates).map {
            EntryUUID.derived(from: [text, $0]).suffix(12)
        }
    }

    private static func saysTheSame(_ one: Entry, _ other: Entry) -> Bool {
        var moved = one
        if one.modified == other.modified
            && (one.date.instant == other.date.instant || one.date.wallClock == other.date.wallClock)
        {
            moved.date = other.date
        }
        return moved.hasSameContent(as: other)
    }
}
