import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText
import Observation

/// An entry being written or changed.
@Observable
package final class EntryViewModel {
    package enum Outcome: Equatable {
        case added, changed, unchanged
        /// The entry was changed or deleted elsewhere meanwhile. Both texts are in its history.
        case savedOverConflict
    }

    package var draft: Entry
    /// The version that the edit began from; nil for a new entry.
    package private(set) var original: Entry?
    @ObservationIgnored private let journal: Journal

    package init(newIn journal: Journal) {
        self.journal = journal
        draft = Entry(date: journal.clock.date)
    }

    package init(editing id: Int, in journal: Journal) throws {
        self.journal = journal
        let entry = try journal.entry(id)
        (draft, original) = (entry, entry)
    }

    /// Why the draft cannot be saved, if it cannot.
    package var obstacle: (any Error)? {
        if draft.title.utf8.count + draft.body.utf8.count > Limits.entryBytes { return LimitError.entrySize }
        // An imported entry may be blank, and can still be tagged or starred.
        guard draft.isBlank, original?.isBlank != true else { return nil }
        guard let original else { return Self.blankEntry }
        return Problem(
            "That would leave the entry blank, so it was not changed.",
            next: "To remove it, run: daybook delete \(original.id)")
    }

    package static let blankEntry: Problem = Problem(
        "The entry is blank, so nothing was saved.", next: "Give it some text: daybook add \"Walked to the pier.\"")

    package var canSave: Bool { obstacle == nil }

    package func setDate(_ typed: String) throws {
        draft.date = try TypedDates(clock: journal.clock).entryDate(typed)
    }

    package func tag(_ tags: [String]) {
        draft.tags = Tags.distinct(draft.tags + tags.map(Tags.cleaned))
    }

    /// Refuses a tag that stands in the text, since only changing the text removes it.
    package func untag(_ tag: String) throws {
        let key = Tags.key(tag)
        var without = draft
        without.tags.removeAll { Tags.key($0) == key }
        guard without.tags.count == draft.tags.count, without.inlineTags.contains(where: { Tags.key($0) == key }) else {
            draft = without
            return
        }
        throw Problem(
            "The tag \"\(Tags.cleaned(tag))\" is written in the entry's text, and goes only when that text goes.",
            next: "Remove its # or @ there: daybook edit \(draft.id)")
    }

    @discardableResult
    package func save() throws -> Outcome {
        if let obstacle { throw obstacle }
        guard let before = original else {
            draft = try journal.add(draft)
            original = draft
            return .added
        }
        guard !draft.hasSameContent(as: before) else { return .unchanged }
        let (saved, metConflict) = try journal.save(draft, editedFrom: before)
        (draft, original) = (saved, saved)
        return metConflict ? .savedOverConflict : .changed
    }

    package func cancel() {
        draft = original ?? Entry(date: journal.clock.date)
    }
}

// Writing in an editor. The text lies in a draft file until it is safely in the journal.
extension EntryViewModel {
    /// Drafts for this entry, or for a new one, that an earlier attempt left behind. The newest is first.
    package func keptDrafts() throws -> [Draft] {
        try journal.drafts.kept(for: original?.id)
    }

    package func startDraftFile() throws -> Draft {
        try journal.drafts.create(for: original, text: DraftText.text(of: draft))
    }

    /// Goes back to the version that a kept draft began from, so that changes made since then count as a conflict.
    package func resume(_ file: Draft) throws {
        guard let id = original?.id,
            let base = try journal.history(of: id).last(where: { $0.entry.modified == file.base })
        else { return }
        (draft, original) = (base.entry, base.entry)
    }

    /// Whether the file holds nothing that would be lost with it.
    package func addsNothing(_ file: Draft) -> Bool {
        guard let text = try? file.text() else { return FileSystem.status(of: file.path) == nil }
        guard let entry = try? DraftText.entry(from: text, basedOn: draft, clock: journal.clock) else { return false }
        return entry.isBlank || original.map(entry.hasSameContent) == true
    }

    /// For text that came down a pipe and exists nowhere else: if the journal cannot take it, a draft file does.
    package func saveOrKeepDraft() throws -> Outcome {
        do {
            return try save()
        } catch {
            guard canSave, let file = try? startDraftFile() else { throw error }
            throw DraftKept(file, after: error)
        }
    }

    /// Saves what the file says, and then removes it, unless the new words may still lie in the editor's swap file.
    package func save(_ file: Draft) throws -> Outcome {
        draft = try DraftText.entry(from: file.text(), basedOn: draft, clock: journal.clock)
        let outcome = try save()
        if outcome != .unchanged || file.rescueFiles.isEmpty { file.discard() }
        return outcome
    }
}
