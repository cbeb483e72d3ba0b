import DaybookModel
import DaybookText

extension Journal {
    /// Each before those inside it.
    package func followedFolders() throws -> [FollowedFolder] {
        try reading { try folderTable.all() }
    }

    /// The entries of the followed folder with this name, by rising id. Nil if there is no such folder.
    package func ids(inFolder name: String) throws -> [Int]? {
        let key = Folding.caseless(name)
        return try followedFolders().first { Folding.caseless($0.name) == key }.map(ids(in:))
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

extension Entry {
    /// Whether the two differ at most in their tags and star.
    func hasSameText(as other: Entry) -> Bool {
        date == other.date && title.hasSameBytes(as: other.title) && body.hasSameBytes(as: other.body)
            && metadata == other.metadata
    }
}
