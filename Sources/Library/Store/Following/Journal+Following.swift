import DaybookModel
import DaybookSystem
import DaybookText

extension Journal {
    /// Each before those inside it.
    package func followedFolders() throws -> [FollowedFolder] {
        try reading { try folderTable.all() }
    }

    /// The entries of the followed folder with this name, by rising id. Nil if there is no such folder.
    package func ids(inFolder name: String) throws -> [Int]? {
        guard let folder = try followedFolders().first(where: { $0.isNamed(name) }) else { return nil }
        let found = try ids(in: folder)
        // Its notes may still be in the journal under another path, and an exclusion would then let them through.
        if found.isEmpty && !FileSystem.mayExist(folder.path) { throw JournalError.folderGone(path: folder.path) }
        return found
    }

    package func ids(in folder: FollowedFolder) throws -> [Int] {
        try noteTable.ids(below: folder.path)
    }

    /// Nil unless the entry is a followed note.
    package func noteLocation(of id: Int) throws -> NoteLocation? {
        guard try folderTable.exists(), let link = try noteTable.link(of: id) else { return nil }
        return NoteLocation(path: link.path, lines: link.lines)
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

extension Journal {
    /// Names the folder that a journal in the cache is the index of.
    private static let indexedFolderKey: String = "index_of"

    package func knownFiles(in folder: FollowedFolder) throws -> [KnownFile] {
        try reading { try noteFileTable.files(below: folder.path) }
    }

    /// All or none. Nil if another program has caught up since the changes were found, which outdates them.
    package func apply(_ changes: [FolderChanges]) throws -> NoteTally? {
        try write {
            let folders = try folderTable.all()
            guard changes.allSatisfy({ folders.contains($0.folder) }) else { return nil }
            return try withImporter { try NoteUpdater.apply(changes, with: $0) }
        }
    }

    /// A number is added to a name that is taken. `former` is a folder that was moved to `path`.
    package func follow(_ path: String, named name: String, formerly former: FollowedFolder?) throws -> FollowedFolder {
        try write {
            try refuseIfOnlyAnIndex()
            if let known = try folderTable.all().first(where: { $0.path == path }) { return known }
            if let former {
                try folderTable.move(former.path, to: path)
                try noteFileTable.move(former.path, to: path)
                try noteTable.move(former.path, to: path)
            }
            let others = try folderTable.all().filter { $0.path != path }
            let names = sequence(first: 1) { $0 + 1 }.lazy.map { $0 == 1 ? name : "\(name)-\($0)" }
            let free = names.first { name in !others.contains { $0.isNamed(name) } } ?? name
            try folderTable.add(path: path, name: free)
            return FollowedFolder(path: path, name: free, stamp: nil)
        }
    }

    /// The entries of its files become the journal's own, but for the files that `isStillFollowed`. Returns their number.
    package func unfollow(_ folder: FollowedFolder, isStillFollowed: (_ path: String) -> Bool) throws -> Int {
        try write {
            try refuseIfOnlyAnIndex()
            try folderTable.remove(path: folder.path)
            var released = 0
            for file in try noteFileTable.files(below: folder.path) where !isStillFollowed(file.path) {
                try noteFileTable.remove(path: file.path)
                released += try noteTable.erase(inFile: file.path)
            }
            return released
        }
    }

    /// Makes this journal the index of one folder. It lies in a cache, so it takes no entries of its own.
    package func dedicate(to path: String, named name: String) throws {
        try write {
            try settingsTable.set(Self.indexedFolderKey, to: path)
            if try folderTable.all().isEmpty { try folderTable.add(path: path, name: name) }
        }
    }

    package func refuseIfOnlyAnIndex() throws {
        if let folder = try setting(Self.indexedFolderKey) { throw JournalError.onlyAnIndex(folder: folder) }
    }

    /// The next catching up reads every file.
    func forgetFileStamps() throws {
        try folderTable.forgetStamps()
        try noteFileTable.forgetStamps()
    }
}
