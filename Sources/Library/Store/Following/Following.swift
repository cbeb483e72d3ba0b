import DaybookModel
import DaybookSystem
import DaybookText

/// The folders that a journal follows, and the entries of their notes.
package struct Following {
    let journal: Journal

    /// Parent folders come first.
    package func folders() throws -> [FollowedFolder] {
        try journal.reading { try journal.folderTable.all() }
    }

    /// The entries of the followed folder with this name, by rising id. Nil if there is no such folder.
    package func ids(inFolder name: String) throws -> [Int]? {
        guard let folder = try folders().first(where: { $0.isNamed(name) }) else { return nil }
        let found = try ids(in: folder)
        // Its notes may still be in the journal under another path, and an exclusion would then let them through.
        if found.isEmpty && !FileSystem.mayExist(folder.path) { throw JournalError.folderGone(path: folder.path) }
        return found
    }

    package func ids(in folder: FollowedFolder) throws -> [Int] {
        try journal.noteTable.ids(below: folder.path)
    }

    /// Nil unless the entry is a followed note.
    package func noteLocation(of id: Int) throws -> NoteLocation? {
        guard try journal.folderTable.exists(), let link = try journal.noteTable.link(of: id) else { return nil }
        return NoteLocation(path: link.path, lines: link.lines)
    }

    /// The entries of the notes at or below these paths, and of those that could not be read. Ids, ascending.
    package func ids(unreadableOrBelow paths: [String]) throws -> [Int] {
        try journal.reading {
            guard try journal.folderTable.exists() else { return [] }
            return Set(try (paths + journal.noteFileTable.brokenPaths()).flatMap(journal.noteTable.ids(below:)))
                .sorted()
        }
    }

    /// The entries of the followed file at this real path, ascending.
    package func ids(inFile path: String) throws -> [Int] {
        try journal.reading { try journal.folderTable.exists() ? journal.noteTable.links(inFile: path).map(\.id) : [] }
    }

    /// The entries that hold the text of a followed note but follow no file: restored notes, and versions that were
    /// kept beside theirs.
    package func strayIDs() throws -> [Int] {
        guard try journal.folderTable.exists() else { return [] }
        let sources = try folders().map { SourceState.number(of: $0.path) }
        return try journal.noteTable.unlinkedIDs(fromSources: sources)
    }

    /// Those that came from the same files as these entries.
    package func strayIDs(ofFilesOf ids: Set<Int>) throws -> [Int] {
        try journal.reading {
            let strays = ids.isEmpty ? [] : try strayIDs()
            guard !strays.isEmpty else { return [] }
            let paths = Set(try ids.map { try journal.originTable.origin(of: $0).path }).subtracting([""])
            return try strays.filter { paths.contains(try journal.originTable.origin(of: $0).path) }
        }
    }

    /// Whether the entry was read from a followed folder, on this computer or on another.
    func isOrWasNote(_ id: Int) throws -> Bool {
        guard try notePath(of: id) == nil else { return true }
        let format = try journal.provenanceTable.lastImport(of: id)?.format
        return format.map(SourceState(formatName: NoteUpdater.formatName).isOwn(format:)) ?? false
    }

    package func notePath(of id: Int) throws -> String? {
        try noteLocation(of: id)?.path
    }

    /// The file is the truth, so only its star and tags can be changed here.
    func refuseIfFollowed(_ id: Int) throws {
        if let path = try notePath(of: id) { throw JournalError.followedNote(id: id, path: path) }
    }
}

// MARK: Changing what is followed

extension Following {
    /// Names the folder that a journal in the cache is the index of.
    private static let indexedFolderKey: String = "index_of"

    package func knownFiles(in folder: FollowedFolder) throws -> [KnownFile] {
        try journal.reading { try journal.noteFileTable.files(below: folder.path) }
    }

    package func knownPlaces(in folder: FollowedFolder) throws -> [KnownPlace] {
        try journal.reading { try journal.noteFileTable.places(below: folder.path) }
    }

    /// All or none. Nil if another program has caught up since the changes were found, which outdates them.
    package func apply(_ changes: [FolderChanges]) throws -> NoteTally? {
        try journal.write {
            let folders = try journal.folderTable.all()
            guard changes.allSatisfy({ folders.contains($0.folder) }) else { return nil }
            return try journal.withImporter { try NoteUpdater.apply(changes, with: $0) }
        }
    }

    /// An index in the cache keeps no copy of a note that was deleted.
    package func forgetDeletedNotesIfOnlyAnIndex() throws {
        guard try journal.settings.value(of: Self.indexedFolderKey) != nil else { return }
        let ids = try journal.trash.all().map(\.entry.id)
        if !ids.isEmpty { try journal.trash.purge(ids) }
    }

    /// The files of the folder at `path` are then read again.
    package func setOptions(_ options: FolderOptions, of path: String) throws {
        try journal.write {
            try journal.folderTable.setOptions(options, of: path)
            try journal.folderTable.outdateStamps()
            try journal.noteFileTable.forgetStamp(of: path)
        }
    }

    /// A number is added to a name that is taken. `former` is a folder that was moved to `path`.
    package func follow(_ path: String, named name: String, formerly former: FollowedFolder?) throws -> FollowedFolder {
        try journal.write {
            if let known = try journal.folderTable.all().first(where: { $0.path == path }) { return known }
            try refuseIfOnlyAnIndex()
            if let former { try move(former, to: path) }
            let others = try journal.folderTable.all().filter { $0.path != path }
            let names = sequence(first: 1) { $0 + 1 }.lazy.map { $0 == 1 ? name : "\(name)-\($0)" }
            let free = names.first { name in !others.contains { $0.isNamed(name) } } ?? name
            try journal.folderTable.add(path: path, name: free)
            let options = former?.options ?? FolderOptions()
            try journal.folderTable.setOptions(options, of: path)
            return FollowedFolder(path: path, name: free, stamp: nil, options: options)
        }
    }

    /// The entries of its files become the journal's own, but for the files that `isStillFollowed`. Returns their number.
    /// With `trashing` they go to the trash.
    package func unfollow(_ folder: FollowedFolder, trashing: Bool, isStillFollowed: (_ path: String) -> Bool) throws
        -> Int
    {
        try journal.write {
            try refuseIfOnlyAnIndex()
            try journal.folderTable.remove(path: folder.path)
            if !isStillFollowed(folder.path) { try journal.noteFileTable.removePlaces(below: folder.path) }
            var released: [Int] = []
            for file in try journal.noteFileTable.files(below: folder.path) where !isStillFollowed(file.path) {
                try journal.noteFileTable.remove(path: file.path)
                released += try journal.noteTable.erase(inFile: file.path)
            }
            for entry in try trashing ? released.compactMap(journal.entryTable.entry(_:)) : [] {
                let time = journal.trash.timeAfterLastChange(of: entry)
                try journal.trash.discard(entry.id, at: time)
                try journal.importChangeTable.setMarkOfUndoing(-time, of: entry.id)
            }
            return released.count
        }
    }

    /// Makes this journal the index of one folder. It lies in a cache, so it takes no entries of its own.
    package func dedicate(to path: String, named name: String) throws {
        try journal.write {
            try journal.settingsTable.set(Self.indexedFolderKey, to: path)
            if try journal.folderTable.all().isEmpty { try journal.folderTable.add(path: path, name: name) }
        }
    }

    package func refuseIfOnlyAnIndex() throws {
        if let folder = try journal.settings.value(of: Self.indexedFolderKey) {
            throw JournalError.onlyAnIndex(folder: folder)
        }
    }

    func forgetStamp(ofFile path: String) throws {
        try journal.folderTable.forgetStamps()
        try journal.noteFileTable.forgetStamp(of: path)
    }

    /// The next catching up reads every file.
    func forgetFileStamps() throws {
        try journal.folderTable.forgetStamps()
        try journal.noteFileTable.forgetStamps()
    }
}
