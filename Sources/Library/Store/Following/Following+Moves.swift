import DaybookModel
import DaybookText

/// A followed folder or file, and where it has turned up inside another.
package struct FolderMove {
    let folder: FollowedFolder
    let path: String
}

// Were its notes taken for new notes of the other folder, they would lack the tags and the name that keep them private.
extension Following {
    private static let sampleSize: Int = 20

    /// Those of the missing folders of which most notes are among the changed files.
    package func moves(of missing: [FollowedFolder], among changes: [FolderChanges]) throws -> [FolderMove] {
        guard !missing.isEmpty else { return [] }
        let files = changes.flatMap(\.files)
        let followed = try folders().map(\.path)
        return try missing.compactMap { folder in
            let sample = try journal.reading {
                try ids(in: folder).prefix(Self.sampleSize).compactMap(journal.noteTable.link(of:))
            }
            // Elsewhere, equal texts may be copies from a disk that is only unmounted.
            let wasInside = changes.contains { $0.folder.holds(folder.path) }
            let places = sample.flatMap { link in
                files.compactMap { Self.place(of: folder, ifNote: link, movedTo: $0, trustingText: wasInside) }
            }
            let votes = Dictionary(places.filter { !followed.contains($0) }.map { ($0, 1) }, uniquingKeysWith: +)
            guard let best = votes.max(by: { ($0.value, $0.key) < ($1.value, $1.key) }), 2 * best.value > sample.count
            else { return nil }
            // A place that had notes before is another folder, and must not become this one.
            let isNew = try journal.reading { try journal.noteFileTable.files(below: best.key).isEmpty }
            return isNew ? FolderMove(folder: folder, path: best.key) : nil
        }
    }

    /// Each keeps its name and its options, and is then read again.
    package func apply(_ moves: [FolderMove]) throws {
        try journal.write {
            for move in moves {
                try self.move(move.folder, to: move.path)
                try setOptions(move.folder.options, of: move.path)
            }
        }
    }

    func move(_ folder: FollowedFolder, to path: String) throws {
        try journal.folderTable.move(folder.path, to: path)
        try journal.noteFileTable.move(folder.path, to: path)
        try journal.noteTable.move(folder.path, to: path)
        try journal.provenanceTable.replaceSource(
            SourceState.number(of: folder.path), with: SourceState.number(of: path))
        try journal.noteFileTable.removePlaces(below: folder.path)
    }

    /// Where the folder now is, if the file is that note.
    private static func place(
        of folder: FollowedFolder, ifNote link: NoteRow, movedTo file: ChangedFile, trustingText: Bool
    )
        -> String?
    {
        let within = link.path.utf8.dropFirst(folder.path.utf8.count)
        let path = file.state.path.utf8
        guard path.suffix(within.count).elementsEqual(within) else { return nil }
        let hasSameText = file.notes.contains { $0.record.entry.textDigest == link.digest }
        // A single file may have any name now, and a new file may be given the inode of a deleted one.
        let hasSameInode = file.inode == link.inode && (hasSameText || !within.isEmpty)
        return hasSameInode || (hasSameText && trustingText) ? String(utf8: path.dropLast(within.count)) : nil
    }
}
