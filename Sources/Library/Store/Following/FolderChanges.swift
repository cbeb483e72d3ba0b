import DaybookModel

/// One entry of a followed file.
package struct FollowedNote {
    let record: ImportRecord
    let lines: LineMap

    package init(record: ImportRecord, lines: LineMap) {
        self.record = record
        self.lines = lines
    }
}

/// A file that is new or has changed, with all that it now holds.
package struct ChangedFile {
    let state: KnownFile
    let inode: Int
    let notes: [FollowedNote]

    package init(state: KnownFile, inode: Int, notes: [FollowedNote]) {
        self.state = state
        self.inode = inode
        self.notes = notes
    }
}

/// How a followed folder differs from what the journal knows of it.
package struct FolderChanges {
    /// As the journal had it when the comparison began.
    let folder: FollowedFolder
    package var stamp: Int
    package var files: [ChangedFile] = []
    package let gonePaths: [String]
    /// The folders with notes that are new, or are no longer what they were.
    package var places: [KnownPlace] = []

    package init(folder: FollowedFolder, stamp: Int, gonePaths: [String]) {
        self.folder = folder
        self.stamp = stamp
        self.gonePaths = gonePaths
    }
}

/// What became of the notes that had changed.
package struct NoteTally: Equatable, Sendable {
    package var added: Int = 0
    /// The journal had them already, as entries of its own.
    package var adopted: Int = 0
    /// Edited, moved, or back from the trash.
    package var updated: Int = 0
    package var trashed: Int = 0
    package var keptBesideIDs: [Int] = []

    package init() {}
}
