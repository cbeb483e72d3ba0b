import DaybookAttachments
import DaybookFolders
import DaybookModel
import DaybookQuery
import DaybookStore
import DaybookSystem
import DaybookText
import Observation

/// An entry being written or changed.
///
/// Its observed properties say `public` because the macro of Swift 6.0 cannot read `package`.
@Observable
package final class EntryViewModel {
    package enum Outcome: Equatable {
        case added, changed, unchanged
        /// The entry was changed or deleted elsewhere meanwhile. Both texts are in its history.
        case savedOverConflict
    }

    public var draft: Entry
    /// The version that the edit began from; nil for a new entry.
    private var original: Entry?
    @ObservationIgnored private let journal: Journal
    @ObservationIgnored private var isAppended: Bool = false
    /// Where a new entry goes instead of the journal.
    @ObservationIgnored private var dailyNote: DailyNoteWriter?
    /// If a new entry is appended, they are removed from the entry that it joins.
    @ObservationIgnored private var removedFields: [FieldSetting] = []
    /// The bytes of the files that were attached to the draft.
    @ObservationIgnored private var intake: FileIntake?
    /// Kept out of a draft that is appended, since it must not replace the place of the entry that it joins.
    @ObservationIgnored private var placeOfPhotos: String?
    /// A new entry as its template left it.
    @ObservationIgnored private var untouched: Entry?

    /// If it `isAppended`, saving adds it to the end of its day's last entry, if the day has one. With a `dailyNote`,
    /// saving writes it to that day's note.
    package init(newIn journal: Journal, isAppended: Bool = false, dailyNote: DailyNoteWriter? = nil) {
        self.dailyNote = dailyNote
        self.isAppended = isAppended
        self.journal = journal
        draft = Entry(date: journal.clock.date)
    }

    package init(editing id: Int, in journal: Journal) throws {
        self.journal = journal
        let entry = try journal.entry(id)
        draft = entry
        original = entry
    }

    /// Why the draft cannot be saved, if it cannot.
    private var obstacle: (any Error)? {
        if draft.title.utf8.count + draft.body.utf8.count > Limits.entryBytes { return LimitError.entrySize }
        guard draft.files.isEmpty else { return nil }
        if isUntouchedTemplate(draft) { return EntryError.untouchedTemplate }
        // An imported entry may be blank, and can still be tagged or starred.
        guard draft.isBlank, original?.isBlank != true || original?.files.isEmpty == false else { return nil }
        return original.map { EntryError.wouldBeBlank(id: $0.id) } ?? EntryError.blank
    }

    package func setDate(_ typed: String) throws {
        draft.date = try TypedDates(clock: journal.clock).entryDate(typed)
    }

    package func apply(_ changes: EntryChanges) throws {
        try changes.apply(to: &draft)
        intake = changes.newFiles?.intake
    }

    /// Begins a new entry. A `text` follows the template's own; without one the entry waits for the editor.
    package func start(from template: Template?, changes: EntryChanges, text: String?) throws {
        draft.date = changes.date ?? draft.date
        try template?.fill(&draft, clock: journal.clock)
        removedFields = changes.fields.filter { $0.value == nil }
        var changes = changes
        if isAppended {
            placeOfPhotos = changes.newFiles?.place
            changes.newFiles?.place = nil
        }
        try apply(changes)
        if let text {
            draft.body = draft.body.isBlank ? text : draft.body + "\n" + text
        } else if template != nil {
            untouched = draft
        }
    }

    private func isUntouchedTemplate(_ entry: Entry) -> Bool {
        guard let untouched, original == nil else { return false }
        // Editors trim the ends of lines as they save.
        let ink = { (text: String) in text.utf8.filter { $0 > 0x20 } }
        return entry.title.trimmed == untouched.title.trimmed && ink(entry.body) == ink(untouched.body)
            && Fields(entry.metadata) == Fields(untouched.metadata)
    }

    @discardableResult
    package func save() throws -> Outcome {
        if let obstacle { throw obstacle }
        guard let before = original else { return try saveNew() }
        // A file that is attached again mends one that is missing or damaged.
        guard !draft.hasSameContent(as: before) else { return try journal.files.keep(intake) { .unchanged } }
        let (saved, metConflict) = try journal.files.keep(intake) { try journal.save(draft, editedFrom: before) }
        draft = saved
        original = saved
        return metConflict ? .savedOverConflict : .changed
    }

    private func saveNew() throws -> Outcome {
        var new = draft
        // These are the template's prompts that were left blank.
        new.metadata.members.removeAll { $0.value == .null }
        let saved: (entry: Entry, isNew: Bool)
        if let dailyNote {
            saved = try dailyNote.write(new)
        } else if isAppended {
            let fields = removedFields + new.metadata.members.map { FieldSetting(name: $0.key, value: $0.value) }
            new.takePlace(placeOfPhotos)
            saved = try journal.files.keep(intake) {
                try journal.append(to: new.date.day, orAdd: new) {
                    $0.append(new, setting: fields)
                    $0.takePlace(placeOfPhotos)
                }
            }
        } else {
            saved = (try journal.files.keep(intake) { try journal.add(new) }, true)
        }
        draft = saved.entry
        original = saved.entry
        return saved.isNew ? .added : .changed
    }
}

// Writing in an editor. The text lies in a draft file until it is safely in the journal.
extension EntryViewModel {
    /// Drafts for this entry, or for a new one, that an earlier attempt left behind. The newest is first.
    package func keptDrafts() throws -> [Draft] {
        try journal.drafts.kept(for: original?.id)
    }

    /// The line of the draft's file on which the body begins, counted from 1.
    package var firstBodyLine: Int { DraftText.firstBodyLine(of: draft) }

    package func startDraftFile() throws -> Draft {
        try journal.drafts.create(for: original, text: DraftText.text(of: draft))
    }

    /// Goes back to the version that a kept draft began from, so that changes made since then count as a conflict.
    package func resume(_ file: Draft) throws {
        guard let id = original?.id,
            let base = try journal.history.versions(of: id).last(where: { $0.entry.modified == file.base })
        else { return }
        draft = base.entry
        original = base.entry
    }

    /// Whether the file holds nothing that would be lost with it.
    package func addsNothing(_ file: Draft) -> Bool {
        guard let text = try? file.text() else { return FileSystem.status(of: file.path) == nil }
        guard let entry = try? DraftText.entry(from: text, basedOn: draft, clock: journal.clock) else { return false }
        return entry.isBlank || isUntouchedTemplate(entry) || original.map(entry.hasSameContent) == true
    }

    /// Saves what the file says, and then removes it, unless the new words may still lie in the editor's swap file.
    package func save(_ file: Draft) throws -> Outcome {
        if let id = original?.id, !FileSystem.mayExist(file.path) { try refuseIfPurged(id) }
        draft = try DraftText.entry(from: file.text(), basedOn: draft, clock: journal.clock)
        let outcome = try save()
        if outcome != .unchanged || file.rescueFiles.isEmpty { file.discard() }
        return outcome
    }

    /// Purging an entry removes its drafts too.
    private func refuseIfPurged(_ id: Int) throws {
        do {
            _ = try journal.history.versions(of: id)
        } catch JournalError.noSuchEntry {
            throw EntryError.purgedMeanwhile(id: id)
        }
    }
}
