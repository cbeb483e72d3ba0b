import DaybookModel
import DaybookSystem
import DaybookText

/// A note that was just read, on its way to an entry.
struct IncomingNote {
    var record: ImportRecord
    /// Its `id` is zero until an entry is found or made for it.
    var link: NoteRow
    /// The path of its followed folder.
    let root: String
    /// What tied that entry to a note until now. Nil for one that is new or adopted.
    var formerLink: NoteRow?

    var hasEntry: Bool { link.id != 0 }

    init(_ note: FollowedNote, in file: ChangedFile, root: String) {
        record = note.record
        record.entry.tags = Tags.distinct(record.entry.tags)
        self.root = root
        let key =
            switch record.identity {
            case .uuid(let text), .key(let text), .content(let text): text
            }
        link = NoteRow(
            id: 0, path: file.state.path, inode: file.inode, key: Evidence.digest(key),
            digest: record.entry.textDigest, lines: note.lines, tags: record.entry.tags,
            isStarred: record.entry.isStarred, fieldNames: record.entry.metadata.members.map(\.key))
    }

    /// The file's text, with the marks that were given or taken here. `known` has those that the file had before.
    func version(succeeding current: Entry, known: NoteRow) -> Entry {
        var new = record.entry
        new.uuid = current.uuid
        new.files = current.files
        new.tags = FieldMerge.tags(base: known.tags, earlier: current.tags, later: new.tags)
        if new.isStarred == known.isStarred { new.isStarred = current.isStarred }
        new.metadata = known.fields(ofFile: new.metadata, adding: current.metadata)
        if keepsDate(of: current) { new.date = current.date }
        return new
    }

    /// Neither touching a file nor reading it under another time zone changes its note.
    private func keepsDate(of current: Entry) -> Bool {
        let entry = record.entry
        guard entry.body.hasSameBytes(as: current.body), link.key == formerLink?.key ?? link.key else { return false }
        if record.isDatedByFile { return true }
        let bothHaveTimes = entry.date.offset != nil && current.date.offset != nil
        return bothHaveTimes && entry.date.wallClock == current.date.wallClock
    }
}

extension [NoteRow] {
    var evidence: [Evidence] {
        let notesInFile = Dictionary(filter { !$0.isGone }.map { ($0.path, 1) }, uniquingKeysWith: +)
        return map { link in
            Evidence(
                standing: link.isGone ? .gone : .displaced, keys: [link.key], source: Evidence.digest(link.path),
                inode: link.inode, fileName: Evidence.digest(FileSystem.name(of: link.path)),
                isAloneInFile: notesInFile[link.path] == 1, text: link.digest)
        }
    }
}
