import DaybookFormats
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText

/// Adds text to a day's note in a followed folder. Nothing else writes to one, and this changes no byte that is there.
package final class DailyNoteWriter {
    /// The note that was last written to.
    package private(set) var path: String?
    /// What catching up had to say after that.
    package private(set) var notices: [FolderNotice] = []

    private let follower: FolderFollower
    private let folder: FollowedFolder
    /// The folder whose settings hold, which may lie above the followed one.
    private var vault: String
    private var notes: DailyNotes = DailyNotes()

    private var journal: Journal { follower.journal }

    /// `name` is the name or the path of a followed folder. It refuses at once one that cannot take a note.
    package init(folderNamed name: String, follower: FolderFollower) throws {
        let folder = try follower.folder(named: name)
        self.follower = follower
        self.folder = folder
        vault = folder.path
        guard let status = FileSystem.status(of: folder.path) else { throw FolderError.missing(path: folder.path) }
        guard status.isFolder else { throw FolderError.hasNoDailyNotes(path: folder.path) }
        for place in sequence(first: folder.path, next: { $0 == "/" ? nil : FileSystem.folder(of: $0) }) {
            guard let found = DailyNotes(ofVault: place) else { continue }
            // The settings of a vault around the folder count if they put the days inside it.
            if folder.holds(place + "/" + found.folder) { (vault, notes) = (place, found) }
            break
        }
    }

    /// Returns the note's entry, and whether its file is new. Once the text is in the file this throws nothing, so that
    /// nobody adds it twice. If the journal cannot take it in just now, the entry has no id.
    package func write(_ entry: Entry) throws -> (entry: Entry, isNew: Bool) {
        if entry.isStarred { try journal.following.refuseIfOnlyAnIndex() }
        let away = follower.catchUp().notices.compactMap { if case .away(let path) = $0 { path } else { nil } }
        let path = try pathOfNote(on: entry.date.day)
        // A note under a disk that is not mounted would be hidden by it later.
        if let place = away.first(where: { path.utf8.starts(with: ($0 + "/").utf8) }) {
            throw FolderNotice.away(path: place)
        }
        let isNew = try append(entry, toFileAt: path)
        self.path = path
        notices = follower.catchUp().notices
        return ((try? markedEntry(inFile: path, like: entry)) ?? entry, isNew)
    }

    /// Where the settings put it, unless the day has its note under another name, as with months in another language.
    private func pathOfNote(on day: Day) throws -> String {
        let usual = vault + "/" + notes.path(for: day)
        guard FolderWalk.walk(of: folder.path, reaches: usual) else {
            throw FolderError.dailyNoteOutside(path: usual, folder: folder.path)
        }
        guard !FileSystem.mayExist(usual) else { return usual }
        for id in try journal.ids(on: day) where try journal.entry(id).origin.name.isEmpty {
            guard let path = try journal.following.notePath(of: id), folder.holds(path),
                path.utf8.starts(with: (vault + "/" + notes.folder).utf8), isNamed(path, after: day),
                try journal.following.ids(inFile: path) == [id]
            else { continue }
            return path
        }
        return usual
    }

    /// A log that has only this day so far is not the day's note.
    private func isNamed(_ path: String, after day: Day) -> Bool {
        FileSystem.name(of: path).withBytes { $0.firstIndex(of: Array(String(day.parts.day).utf8), from: 0) != nil }
    }

    /// Returns whether the file is new.
    private func append(_ entry: Entry, toFileAt path: String) throws -> Bool {
        let isNew = FileSystem.linkStatus(of: path) == nil
        let present = isNew ? [] : try bytes(ofNoteAt: path)
        let opening = isNew ? notes.opening(from: template(), for: entry.date, clock: journal.clock) : ""
        let encoding = folder.options.encoding
        guard let note = try? String(text: present, encoding: encoding) else { throw FolderError.notUTF8(path: path) }
        let addition = opening + notes.addition(of: entry, to: note + opening, at: path)
        let whole = present + addition.utf8
        guard whole.count <= Limits.entryBytes else { throw LimitError.entrySize }
        guard !present.contains(0), (try? String(text: whole, encoding: encoding)) == note + addition else {
            throw FolderError.notUTF8(path: path)
        }
        try FileSystem.createFolder(FileSystem.folder(of: path))
        let file: File
        do {
            file = try File(appendingTo: path, creating: isNew)
        } catch  where isNew && FileSystem.linkStatus(of: path) != nil {
            // Another program has just started the note.
            return try append(entry, toFileAt: path)
        }
        try file.write(addition)
        try file.sync()
        if isNew { try? File(reading: FileSystem.folder(of: path)).sync() }
        return isNew
    }

    /// A link may lead to any file, and only a note is written to.
    private func bytes(ofNoteAt path: String) throws -> [UInt8] {
        guard isNote(path) else { throw FolderError.dailyNoteOutside(path: path, folder: folder.path) }
        guard let bytes = try File(reading: path).readAll(limit: Limits.entryBytes) else { throw LimitError.entrySize }
        return bytes
    }

    private func isNote(_ path: String) -> Bool {
        FileSystem.status(of: path)?.isRegularFile == true
            && FileSystem.name(of: FileSystem.resolved(path)).withBytes(NoteFiles.mayBeNote)
    }

    /// A template that has gone missing never keeps anyone from writing.
    private func template() -> String {
        guard let path = notes.templatePath.map({ vault + "/" + $0 }), FolderWalk.walk(of: vault, reaches: path) else {
            return ""
        }
        return (try? String(text: bytes(ofNoteAt: path), encoding: folder.options.encoding)) ?? ""
    }

    /// The journal keeps the star, and any tag that the text could not hold as it was given.
    private func markedEntry(inFile path: String, like written: Entry) throws -> Entry? {
        guard let id = try journal.following.ids(inFile: path).last else { return nil }
        let note = try journal.entry(id)
        let present = Set(note.allTags.map(Tags.key))
        // A field that has landed in an open block of code marks nothing.
        let wanted = written.tags + (written.hasPrivateField && !note.hasPrivateField ? [Entry.privateTag] : [])
        let missing = Tags.distinct(wanted).filter { !present.contains(Tags.key($0)) }
        guard written.isStarred || !missing.isEmpty else { return note }
        let marked = try? journal.change(id) { entry in
            entry.isStarred = entry.isStarred || written.isStarred
            entry.tags += missing
        }
        return marked ?? note
    }
}
