import DaybookModel

// Finds the entries that records stand for.
extension Importer {
    private static let mostWaitingBytes: Int = 16 << 20

    /// A record that the journal does not have unchanged waits, since one further on may have a better claim to the
    /// entry: a new section can be written above another with the same heading.
    func identify(_ record: ImportRecord) throws {
        let entries = try entries(withKeyOf: record)
        let digests = entries.members.isEmpty ? nil : record.digests
        if let digests, let member = try unchangedMember(of: entries, for: record, digests: digests) {
            source.recognised += 1
            if let earlier = member.lastImport?.source { source.relatedSources.insert(earlier) }
            try claim(member.id, for: record, digests: digests, lastImport: member.lastImport)
        } else if entries.isEmpty && earlierSources.isEmpty && source.waiting.isEmpty {
            try addUnlessRepeated(record, among: entries)
        } else {
            source.waiting.append(record)
            source.waitingBytes += record.entry.body.utf8.count + Entry.bytesBesideBody
            if source.waitingBytes > Self.mostWaitingBytes { try settleWaiting() }
        }
    }

    func settleWaiting() throws {
        let records = source.waiting
        source.waiting = []
        source.waitingBytes = 0
        var candidates = Candidates(for: self)
        for record in records {
            try candidates.add(entries(withKeyOf: record)) { id in
                !source.claimed.contains(id) && (record.hasUUID || !source.claimedEarlier.contains(id))
            }
        }
        for id in try idsFromRelatedSources(near: records) { try candidates.add(id, isFromRelatedSource: true) }
        let matches = try candidates.match(records, from: source.number)
        for (record, match) in zip(records, matches) {
            switch match {
            case .entry(let id):
                try claim(id, for: record, lastImport: journal.provenanceTable.lastImport(of: id))
            case .purged(let uuid):
                source.claimedPurged.insert(uuid)
                tally.purged += 1
            case nil:
                try addUnlessRepeated(record, among: entries(withKeyOf: record))
            }
        }
    }

    /// The entries that may stand for the record: those with its key, or else with a key that it once had.
    func entries(withKeyOf record: ImportRecord) throws -> EntriesWithKey {
        let own = try entries(withKey: EntriesWithKey.key(of: record))
        guard own.isEmpty else { return own }
        for key in record.formerKeys {
            let former = try entries(withKey: EntriesWithKey.key(key))
            if !former.isEmpty { return former }
        }
        return own
    }

    func entries(withKey key: String) throws -> EntriesWithKey {
        if let known = source.entriesByKey[key] { return known }
        let entries = try EntriesWithKey(key, importer: self)
        if entries.areSeveral { source.entriesByKey[key] = entries }
        return entries
    }

    /// Adds the record as a new entry, under a uuid that is derived from its key. Returns the entry's id.
    @discardableResult
    func add(_ record: ImportRecord, among found: EntriesWithKey) throws -> Int {
        let own = try record.formerKeys.isEmpty ? found : entries(withKey: EntriesWithKey.key(of: record))
        var entry = tagging(record.entry)
        entry.uuid = try own.takeFreeUUID(importer: self)
        let id = try insert(entry)
        source.claimed.insert(id)
        try remember(record, as: id, after: nil)
        if entry.uuid != own.key { try journal.aliasTable.add(own.key, to: id) }
        try noteFiles(of: record, addedAs: id)
        tally.added += 1
        return id
    }

    private func unchangedMember(of entries: EntriesWithKey, for record: ImportRecord, digests: RecordDigests) throws
        -> EntriesWithKey.Member?
    {
        guard let first = entries.members.first else { return nil }
        if let member = entries.member(importedAs: digests, notIn: source.claimed) { return member }
        guard entries.members.count == 1, !source.claimed.contains(first.id) else { return nil }
        guard var entry = try journal.stored(first.id)?.entry else { return nil }
        entry.files = record.entry.files
        return entry.hasSameContent(as: record.entry) ? first : nil
    }

    private func claim(_ id: Int, for record: ImportRecord, digests: RecordDigests? = nil, lastImport: LastImport?)
        throws
    {
        source.claimed.insert(id)
        tagLater(id)
        if try bringAgainIfUndone(id, as: record) { return try noteFiles(of: record, addedAs: id) }
        try bringBackIfUnfollowed(id)
        try updateIfChanged(id, to: record, digests: digests, lastImport: lastImport)
        try learn(record.entry.origin, of: id, replacingPath: !record.hasUUID)
    }

    private func updateIfChanged(_ id: Int, to record: ImportRecord, digests: RecordDigests?, lastImport: LastImport?)
        throws
    {
        let unchangedBefore = tally.unchanged
        let wasUndone = log?.marksOfUndoing[id] != nil
        if let lastImport, (digests ?? record.digests).matches(lastImport.digests) {
            if lastImport.source != source.number { try remember(record, as: id, after: lastImport) }
            tally.unchanged += 1
        } else {
            try update(id, to: record, after: lastImport)
        }
        if try bringFiles(of: record, to: id, afterUndoing: wasUndone), tally.unchanged > unchangedBefore {
            tally.unchanged -= 1
            tally.updated += 1
        }
    }

    /// Two exports that were joined into one file have two versions of an entry. A copy that was made into another
    /// note has kept the uuid too, but has the same modified time, or another day.
    private func addUnlessRepeated(_ record: ImportRecord, among entries: EntriesWithKey) throws {
        if record.hasUUID, !entries.isKeyUnused, let first = try journal.stored(uuid: entries.key),
            source.claimed.contains(first.id)
        {
            let last = try journal.provenanceTable.lastImport(of: first.id)
            let isVersion = record.modified != last?.modified && record.entry.date.day == first.entry.date.day
            if isVersion || last?.digests.matches(record.digests) == true {
                return try claim(first.id, for: record, lastImport: last)
            }
        }
        try add(record, among: entries)
    }

    /// The unclaimed entries of the records' days that came from an earlier state of this source. Their records may
    /// have been mended. The same path alone shows that only for an entry of the very same minute.
    private func idsFromRelatedSources(near records: [ImportRecord]) throws -> [Int] {
        let isKnownPath = !source.isPipe && earlierSources.contains(source.number)
        guard isKnownPath || !source.relatedSources.isEmpty else { return [] }
        let dates = records.filter { !$0.hasUUID && !$0.isDatedByFile }.map(\.entry.date)
        let times = Set(dates.filter { $0.offset != nil }.map(\.wallClock))
        let days = Set(dates.map(\.day))
        var ids = try days.flatMap(journal.entryTable.ids(on:))
        try journal.trashTable.forEach { if days.contains($0.entry.date.day) { ids.append($0.entry.id) } }
        if records.contains(where: \.isDatedByFile) { ids += try journal.provenanceTable.undatedIDs() }
        return try ids.sorted().filter { id in
            guard !source.claimed.contains(id), !source.claimedEarlier.contains(id),
                let earlier = try journal.provenanceTable.lastImport(of: id)?.source
            else { return false }
            if source.relatedSources.contains(earlier) { return true }
            guard isKnownPath, earlier == source.number, let date = try journal.stored(id)?.entry.date else {
                return false
            }
            return date.offset != nil && times.contains(date.wallClock)
        }
    }
}
