import DaybookModel

/// The last import, as the setting `last_import` has it.
struct ImportSummary {
    static let settingKey: String = "last_import"

    /// Seconds since 1970.
    let time: Int
    /// The ids of the entries that it added.
    let added: Range<Int>
    /// The numbers of its files and folders.
    let sources: [Int]

    /// Nil if there is none to undo.
    static func last(in journal: Journal) throws -> ImportSummary? {
        let numbers = [Int](spaced: try journal.settingsTable.value(of: settingKey) ?? "")
        guard numbers.count >= 3, numbers[1] <= numbers[2] else { return nil }
        return ImportSummary(time: numbers[0], added: numbers[1]..<numbers[2], sources: Array(numbers[3...]))
    }

    var stored: String { ([time, added.lowerBound, added.upperBound] + sources).spaced }
}

/// Notes what an import does, so that it can be undone. An entry that is only added costs nothing here.
struct ImportLog {
    /// Of earlier imports that were undone, as `ImportChangeTable` gives them.
    var marksOfUndoing: [Int: Int]
    var sources: [Int] = []
    /// By id. Until the import ends, `after` is the state in which it met the entry.
    var changes: [Int: ImportChange] = [:]

    /// Makes this the last import. Repeating one to no effect leaves it to be undone.
    func save(in journal: Journal, firstAddedID: Int?) throws {
        let added = try firstAddedID.map { $0..<(try journal.entryTable.lastID()) + 1 } ?? 0..<0
        var done: [Int: ImportChange] = [:]
        // An added entry with a history could not otherwise be told from one that was edited later.
        for id in try Set(changes.keys).union(journal.historyTable.ids().filter(added.contains)) {
            guard let now = try journal.stored(id).map(EntryState.init) else { continue }
            let before = added.contains(id) ? nil : changes[id]?.before
            if before != now {
                done[id] = ImportChange(before: before, after: now, lastImport: changes[id]?.lastImport)
            }
        }
        if added.isEmpty && done.isEmpty, try ImportSummary.last(in: journal)?.sources == sources { return }
        let summary = ImportSummary(time: journal.clock.now(), added: added, sources: sources)
        try journal.settingsTable.set(ImportSummary.settingKey, to: summary.stored)
        try journal.importChangeTable.replaceAll(with: done)
    }
}

extension Importer {
    /// Call it before the entry, or what is remembered of its record, is changed.
    func logState(of id: Int) throws {
        guard log != nil, log?.changes[id] == nil, let state = try journal.stored(id).map(EntryState.init) else {
            return
        }
        let lastImport = try journal.importChangeTable.rememberedImport(of: id)
        log?.changes[id] = ImportChange(before: state, after: state, lastImport: lastImport)
    }

    /// Nil unless an import of the entry was undone. The mark is given only once, and only to an import.
    func takeMarkOfUndoing(_ id: Int) throws -> Int? {
        guard let mark = log?.marksOfUndoing.removeValue(forKey: id) else { return nil }
        try journal.importChangeTable.setMarkOfUndoing(nil, of: id)
        return mark
    }

    /// An import takes nothing out of the trash, but for what undoing an import put there. That counts as added.
    /// Returns the entry if it is back.
    func bringBackIfUndone(_ id: Int) throws -> StoredEntry? {
        guard let mark = log?.marksOfUndoing[id], let stored = try journal.stored(id), stored.timeTrashed == mark
        else { return nil }
        _ = try takeMarkOfUndoing(id)
        try bringBack(id)
        log?.changes[id]?.before = nil
        tally.restored -= 1
        tally.added += 1
        return StoredEntry(entry: stored.entry)
    }

    /// A note that went to the trash with its followed folder comes back as it was, with the marks given here.
    func bringBackIfUnfollowed(_ id: Int) throws {
        guard let mark = log?.marksOfUndoing[id], mark < 0, try journal.stored(id)?.timeTrashed == -mark else { return }
        try logState(of: id)
        _ = try takeMarkOfUndoing(id)
        try bringBack(id)
    }

    /// The record then stands as if it were new, since the import may have been undone for its options.
    func bringAgainIfUndone(_ id: Int, as record: ImportRecord) throws -> Bool {
        guard let stored = try bringBackIfUndone(id) else { return false }
        var version = record.entry
        version.modified = max(version.modified, stored.entry.modified + 1)
        let counted = tally
        try update(stored, to: version)
        tally = counted
        try remember(record, for: stored, after: nil)
        try set(record.entry.origin, of: id)
        return true
    }
}
