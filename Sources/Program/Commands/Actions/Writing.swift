import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText
import DaybookViewModels
import Terminal

extension Context {
    func add() throws -> Outcome {
        // All that can be refused is read first, so that a refusal leaves no new journal behind.
        if let date = options.date { _ = try TypedDates(clock: clock).entryDate(date) }
        let text = try givenText()
        if text?.isBlank == true && options.title?.isBlank != false { throw EntryViewModel.blankEntry }
        let editor = text == nil ? try Editor(environment: environment) : nil
        let entry = EntryViewModel(newIn: try journal(orKeeping: words.isEmpty ? text : nil))
        entry.draft.body = text ?? ""
        try applyOptions(to: entry)
        return try report(editor?.edit(entry, console: console) ?? entry.saveOrKeepDraft(), of: entry.draft)
    }

    func edit() throws -> Outcome {
        let entry = try EntryViewModel(editing: number(words[0]), in: journal())
        guard options.changesAField else {
            return try report(Editor(environment: environment).edit(entry, console: console), of: entry.draft)
        }
        try applyOptions(to: entry)
        return try report(entry.save(), of: entry.draft)
    }

    func revert() throws -> Outcome {
        let (id, version) = (try number(words[0]), try number(words[1]))
        let entry = try journal().revert(id, to: version)
        try show(
            json: entry.jsonWithID(), or: ["Version \(version) is current again:", entry.summary(width: layout.width)])
        return .done
    }

    /// Text that came down a pipe may exist nowhere else, so it becomes a draft if the journal cannot be opened.
    private func journal(orKeeping piped: String?) throws -> Journal {
        do {
            return try journal(.creatingIfNeeded)
        } catch {
            guard let piped,
                let draft = try? Drafts(besideJournalAt: journalPath()).create(for: nil, text: piped + "\n")
            else { throw error }
            throw DraftKept(draft, after: error)
        }
    }

    /// Nil if the editor is to be opened.
    private func givenText() throws -> String? {
        guard words.isEmpty else { return words.joined(separator: " ") }
        guard File.standardInput.isPipedOrRedirected else {
            let hasEditor = File.standardInput.isTerminal || Editor.chosen(in: environment) != nil
            return hasEditor || options.title == nil ? nil : ""
        }
        guard let bytes = try File.standardInput.readAll(limit: Limits.entryBytes) else { throw LimitError.entrySize }
        let text = String(lenient: bytes)
        if text.utf8.count != bytes.count { Console.tell("Some bytes were not UTF-8, and were read as Latin-1.") }
        return text
    }

    private func applyOptions(to entry: EntryViewModel) throws {
        if let title = options.title { entry.draft.title = title }
        if let body = options.body { entry.draft.body = body }
        if let isStarred = options.isStarred { entry.draft.isStarred = isStarred }
        if let date = options.date { try entry.setDate(date) }
        try options.untags.forEach(entry.untag)
        entry.tag(options.tags)
    }

    private func report(_ outcome: EntryViewModel.Outcome, of entry: Entry) throws -> Outcome {
        if outcome == .savedOverConflict {
            Console.tell(
                "The entry was changed elsewhere while you were editing. Your changes are saved, and both texts are kept: daybook history \(entry.id)"
            )
        }
        let verb = outcome == .added ? "Added: " : outcome == .unchanged ? "Unchanged: " : "Saved: "
        let names = StyledText(entry.tags.prefix(8).map { "#" + $0 }.joined(separator: " "), .tag).onOneLine
        let tags = (names.isEmpty ? "" : "  ") + names + StyledText(entry.isStarred ? " ★" : "", .star)
        let room = layout.width.map { max($0 - verb.count - tags.width, 30) }
        try show(json: entry.jsonWithID(), or: [StyledText(verb) + entry.summary(width: room) + tags])
        return .done
    }
}
