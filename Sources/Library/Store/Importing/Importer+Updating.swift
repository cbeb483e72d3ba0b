import DaybookModel
import DaybookText

// What becomes of an entry when its record comes again.
extension Importer {
    /// It is a three-way merge with what the source last said as the base, so all that was changed here stands.
    func update(_ id: Int, to arriving: ImportRecord, after last: LastImport?) throws {
        guard let stored = try journal.stored(id) else { return }
        try logState(of: id)
        // A text that was only taken back with its import is still news.
        let wasUndone = log?.marksOfUndoing[id] != nil
        var record = arriving
        // Its own are brought afterwards.
        record.entry.files = stored.entry.files
        if record.isDatedByFile { record.entry.date = stored.entry.date }
        // Formats before 3 noted no format, and mainly remembered records without a uuid.
        let isSameFormat = last.map { $0.format == source.format(of: record) || ($0.format == nil && !record.hasUUID) }
        if stored.entry.hasSameContent(as: record.entry) {
            if isSameFormat != false { try remember(record, for: stored, after: last) }
            tally.unchanged += 1
            return
        }

        let graph = try journal.history.graph(of: stored)
        let base = graph.base(for: record, lastImportedAs: isSameFormat == true ? last?.digests : nil)
        if let date = base?.entry.date, date.isSame(inSomeZoneAs: record.entry.date) { record.entry.date = date }
        let wasHad = graph.nodes.contains { graph.entry(of: $0)?.hasSameText(as: record.entry) == true }
        if try journal.following.notePath(of: id) != nil {
            if !wasHad { try keepBeside(stored, record.entry) }
            tally.unchanged += 1
        } else if isOutdated(record, wasHad: wasHad && !wasUndone, base: base, last: last, in: graph) {
            if !wasHad && record.hasUUID { try setAside(record.entry, in: graph, of: stored) }
            if last == nil { try remember(arriving, for: stored, after: nil) }
            tally.unchanged += 1
        } else {
            try remember(arriving, for: stored, after: last)
            if try redoIfUndone(id, sourceHas: base.map { [$0.node.id] } ?? []), let redone = try journal.stored(id) {
                let counted = tally
                try merge(record, into: journal.history.graph(of: redone), of: redone, base: base)
                tally = counted
            } else {
                _ = try takeMarkOfUndoing(id)
                try merge(record, into: graph, of: stored, base: base)
            }
        }
    }

    /// Whether the record comes from an older export or a stale copy, and so tells of no change.
    private func isOutdated(
        _ record: ImportRecord, wasHad: Bool, base: SourceBase?, last: LastImport?, in graph: VersionGraph
    ) -> Bool {
        if record.hasUUID, let modified = record.modified {
            let known = last?.modified ?? base?.knownSince ?? graph.head.modified
            return modified < known || (modified == known && base?.entry.hasSameText(as: record.entry) != true)
        }
        guard last?.source != source.number else { return false }
        let hasItsWords = { (entry: Entry?) in entry?.title == record.entry.title && entry?.body == record.entry.body }
        if record.isKnownByContent { return graph.nodes.contains { hasItsWords(graph.entry(of: $0)) } }
        let isNewer = (record.modified ?? .min) > (last?.modified ?? .max)
        return wasHad && !isNewer && base?.entry.hasSameText(as: record.entry) == false
    }

    private func merge(_ record: ImportRecord, into graph: VersionGraph, of stored: StoredEntry, base: SourceBase?)
        throws
    {
        var version =
            base.map { FieldMerge(base: $0.entry, earlier: $0.version, later: record.entry).entry } ?? record.entry
        version.uuid = stored.entry.uuid
        version.files = base?.version.files ?? stored.entry.files
        if base?.node.id == graph.head.id {
            version.modified = max(version.modified, stored.entry.modified + 1)
            return try update(stored, to: version)
        }
        var merged = graph
        merged.branch(to: version, from: base?.node)
        // Importing again takes nothing out of the trash.
        if stored.isTrashed, let current = merged.entry(of: merged.head) {
            merged.advance(to: current, isTrashed: true)
        }
        try save(merged, over: stored)
    }

    /// Keeps an outdated text in the history.
    private func setAside(_ outdated: Entry, in graph: VersionGraph, of stored: StoredEntry) throws {
        var extended = graph
        extended.advance(to: outdated, isTrashed: false)
        extended.advance(to: stored.entry, isTrashed: stored.isTrashed)
        try journal.history.save(extended, over: stored)
        try journal.historyTable.markAsConflict(outdated, of: stored.id)
        tally.conflictIDs.append(stored.id)
    }
}

extension EntryDate {
    /// Read under another time zone, a date keeps either its instant or its wall clock.
    fileprivate func isSame(inSomeZoneAs other: EntryDate) -> Bool {
        (offset == nil) == (other.offset == nil) && (instant == other.instant || wallClock == other.wallClock)
    }
}
