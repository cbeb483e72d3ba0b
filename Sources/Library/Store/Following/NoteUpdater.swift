import DaybookModel
import DaybookSystem
import DaybookText

/// Brings the entries in step with the changes of followed folders, inside one write transaction.
struct NoteUpdater {
    /// Each note's provenance has a number that is made from it, so it never changes.
    static let formatName: String = "followed"

    private let importer: Importer
    private var tally: NoteTally = NoteTally()

    private var journal: Journal { importer.journal }

    static func apply(_ changes: [FolderChanges], with importer: Importer) throws -> NoteTally {
        var updater = NoteUpdater(importer: importer)
        try updater.apply(changes)
        updater.tally.keptBesideIDs = importer.tally.keptBesideIDs
        return updater.tally
    }

    /// The folders are matched together, since a note may have moved from one to another.
    private mutating func apply(_ changes: [FolderChanges]) throws {
        var incoming = changes.flatMap { change in
            change.files.flatMap { file in file.notes.map { IncomingNote($0, in: file, root: change.folder.path) } }
        }
        for link in try pair(&incoming, with: looseLinks(after: changes)) where !link.isGone { try trash(link) }
        try keepPrivate(&incoming)
        for change in changes {
            var notes = incoming.filter { $0.root == change.folder.path }
            try importer.startNextSource(path: change.folder.path, format: Self.formatName)
            try adopt(&notes, isFirstReading: change.folder.stamp == nil)
            for note in notes { try save(note) }
            for file in change.files { try journal.noteFileTable.save(file.state) }
            for path in change.gonePaths { try journal.noteFileTable.remove(path: path) }
            for place in change.places { try journal.noteFileTable.save(place) }
            try journal.folderTable.setStamp(change.stamp, of: change.folder.path)
        }
    }

    /// Those of changed and deleted files, then those whose notes went earlier. A broken file keeps its own.
    private func looseLinks(after changes: [FolderChanges]) throws -> [NoteRow] {
        let paths = changes.flatMap { $0.files.map(\.state).filter { !$0.isBroken }.map(\.path) + $0.gonePaths }
        return try paths.flatMap(journal.noteTable.links(inFile:)) + journal.noteTable.goneLinks()
    }

    /// An entry keeps its id and its marks when its note is edited, moved, or both. Returns the links that are left.
    private func pair(_ notes: inout [IncomingNote], with links: [NoteRow]) throws -> [NoteRow] {
        guard !links.isEmpty else { return [] }
        let records = Resolver.Side(evidence: notes.map(\.link).evidence) { [notes] in notes[$0].record.entry }
        let entries = Resolver.Side(evidence: links.evidence) { try journal.stored(links[$0].id)?.entry }
        let matches = try Resolver.match(records, with: entries, in: journal)
        for case let (index, match?) in matches.enumerated() {
            notes[index].link.id = links[match].id
            notes[index].formerLink = links[match]
        }
        let taken = Set(matches.compactMap { $0 })
        return links.indices.filter { !taken.contains($0) }.map { links[$0] }
    }

    /// A note that was moved or copied out of a private folder takes the tag with it, as if it had been given here.
    private func keepPrivate(_ notes: inout [IncomingNote]) throws {
        for folder in try journal.folderTable.all() where folder.options.tags.map(Tags.key).contains(Entry.privateTag) {
            let arrivals = notes.indices.filter { index in
                !folder.holds(notes[index].link.path) && notes[index].formerLink?.path != notes[index].link.path
            }
            guard !arrivals.isEmpty else { continue }
            let links = try journal.noteTable.links(below: folder.path)
            let digests = Set(links.map(\.digest))
            let namesByInode = Dictionary(links.map { ($0.inode, FileSystem.name(of: $0.path)) }) { first, _ in first }
            for index in arrivals {
                let note = notes[index]
                let wasMoved = note.formerLink.map { folder.holds($0.path) } ?? false
                // A new file may get a deleted one's inode, so the name must fit too, unless the folder is one file.
                let names = [note.link.path, folder.path].map(FileSystem.name)
                let isSameFile = namesByInode[note.link.inode].map(names.contains) ?? false
                let isCopy = digests.contains(note.link.digest) && !Wording.isBareTemplate(note.record.entry)
                guard wasMoved || isSameFile || isCopy else { continue }
                notes[index].record.entry.tags = Tags.distinct(note.record.entry.tags + [Entry.privateTag])
            }
        }
    }

    /// Finds the entries that the journal has of notes that it does not follow yet: imported ones, merged ones, or those
    /// of a folder that it once followed.
    private func adopt(_ notes: inout [IncomingNote], isFirstReading: Bool) throws {
        let open = notes.indices.filter { !notes[$0].hasEntry }
        guard !open.isEmpty else { return }
        func isFree(_ id: Int) throws -> Bool { try !journal.noteTable.isLinked(id) }
        var candidates = Candidates(for: importer)
        for index in open {
            try candidates.add(importer.entries(withKeyOf: notes[index].record), includingPurged: false, where: isFree)
        }
        // This reads every entry. It is for imports that were made from another place, or before files were moved.
        if isFirstReading {
            let places = Set(open.flatMap { Self.pathAndAncestors(of: notes[$0].link.path) }).map(
                SourceState.number(of:))
            let relatedSources = Set(places)
            for id in try journal.entryTable.lastAddedIDs(.max) where try isFree(id) {
                let source = try journal.provenanceTable.lastImport(of: id)?.source
                try candidates.add(id, isFromRelatedSource: source.map(relatedSources.contains) ?? false)
            }
        }
        // Later on, a free entry with a note's place was restored or merged, and is not that note rewritten.
        let source = isFirstReading ? importer.source.number : nil
        let matches = try candidates.match(open.map { notes[$0].record }, from: source)
        for case let (index, .entry(id)?) in zip(open, matches) { notes[index].link.id = id }
    }

    private static func pathAndAncestors(of path: String) -> [String] {
        Array(sequence(first: path) { $0 == "/" ? nil : FileSystem.folder(of: $0) })
    }

    private mutating func trash(_ link: NoteRow) throws {
        var gone = link
        gone.isGone = true
        try journal.noteTable.save(gone)
        guard let entry = try journal.entryTable.entry(link.id) else { return }
        try importer.discard(link.id, at: journal.trash.timeAfterLastChange(of: entry))
        tally.trashed += 1
    }

    private mutating func save(_ note: IncomingNote) throws {
        var link = note.link
        if let stored = note.hasEntry ? try journal.stored(link.id) : nil {
            let last = try journal.provenanceTable.lastImport(of: stored.id)
            let didChange = try update(
                stored, to: note, known: note.formerLink ?? adopted(stored, as: note, after: last))
            var origin = note.record.entry.origin
            // The entry may have kept an earlier time of its file.
            if origin.standInDate != nil { origin.standInDate = try journal.stored(stored.id)?.entry.date }
            let hasOtherOrigin = try importer.set(origin, of: stored.id)
            guard didChange || hasOtherOrigin || link != note.formerLink else { return }
            if note.formerLink == nil {
                tally.adopted += 1
            } else if didChange || hasOtherOrigin || link.path != note.formerLink?.path {
                tally.updated += 1
            }
            // An import must know the entry, should the folder no longer be followed.
            try importer.remember(note.record, for: stored, after: last)
        } else {
            // Another program may have given the entry another id.
            if note.hasEntry { try journal.noteTable.erase(link.id) }
            // It gets the uuid that an import would give it, so that journals that follow copies of a folder can merge.
            var record = note.record
            record.entry.modified = record.modified ?? journal.clock.now()
            link.id = try importer.add(record, among: importer.entries(withKeyOf: record))
            tally.added += 1
        }
        try journal.noteTable.save(link)
    }

    /// Returns the marks that the entry is known to have from the note's file. Lines that were written here, and that
    /// the file lacks, go on as an entry of their own.
    private func adopted(_ stored: StoredEntry, as note: IncomingNote, after last: LastImport?) throws -> NoteRow {
        var known = note.link
        (known.tags, known.isStarred, known.fieldNames) = ([], false, [])
        guard !stored.entry.hasSameContent(as: note.record.entry) else { return known }
        let base = try journal.history.graph(of: stored).base(for: note.record, lastImportedAs: last?.digests)?.entry
        known.fieldNames = base?.metadata.members.map(\.key) ?? []
        if !stored.isTrashed && LineMerge.text(stored.entry.body, hasLinesBeyond: base?.body ?? "") {
            try importer.keepBeside(
                StoredEntry(entry: note.version(succeeding: stored.entry, known: known)), stored.entry)
        }
        return known
    }

    /// Returns whether the entry has changed.
    private func update(_ stored: StoredEntry, to note: IncomingNote, known: NoteRow) throws -> Bool {
        if stored.isTrashed { try importer.bringBack(stored.id) }
        var new = note.version(succeeding: stored.entry, known: known)
        guard !new.hasSameContent(as: stored.entry) else { return stored.isTrashed }
        new.modified = max(journal.clock.now(), stored.entry.modified + 1)
        try importer.update(StoredEntry(entry: stored.entry), to: new)
        return true
    }
}
