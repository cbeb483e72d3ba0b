import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookText
import DaybookViewModels
import Terminal

extension Context {
    func add() throws -> Outcome {
        guard words.isEmpty else { return try add(text: words.joined(separator: " ")) }
        guard File.standardInput.isPipedOrRedirected else {
            let hasEditor = File.standardInput.isTerminal || Editor.chosen(in: environment) != nil
            return try add(text: hasEditor || options.title == nil ? nil : "")
        }
        let piped = try pipedText()
        return try report(
            piped.keptOnFailure(besideJournalAt: journalPath()) { try saveNew(text: piped.text, didOpen: $0) })
    }

    func edit() throws -> Outcome {
        guard options.body == "-" && File.standardInput.isPipedOrRedirected else {
            return try report(change(body: options.body))
        }
        let piped = try pipedText()
        return try report(
            piped.keptOnFailure(besideJournalAt: journalPath()) { try change(body: piped.text, didOpen: $0) })
    }

    func revert() throws -> Outcome {
        let version = try number(words[1])
        let journal = try journal()
        let entry = try journal.revert(entryID(named: words[0], in: journal), to: version)
        try show(
            json: entry.jsonWithID(), or: ["Version \(version) is current again:", entry.summary(width: layout.width)])
        return .done
    }

    private func add(text: String?) throws -> Outcome {
        try report(saveNew(text: text))
    }

    /// Without a text it opens the editor.
    private func saveNew(text: String?, didOpen: (Journal) -> Void = { _ in }) throws -> [SavedEntry] {
        // All that can be refused is read first, so that a refusal leaves no new journal behind.
        let changes = try changes(body: nil)
        let template = try options.template.map(Template.init)
        if text?.isBlank == true && options.title?.isBlank != false { throw EntryError.blank }
        let editor = text == nil ? try Editor(environment: environment) : nil
        let journal = try journal(.creatingIfNeeded)
        didOpen(journal)
        let entry = EntryViewModel(newIn: journal)
        try entry.start(from: template, changes: changes, text: text)
        let outcome = try editor?.edit(entry, console: console) ?? entry.save()
        return [SavedEntry(entry.draft, outcome)]
    }

    private func change(body: String?, didOpen: (Journal) -> Void = { _ in }) throws -> [SavedEntry] {
        let changes = try changes(body: body)
        let journal = try journal()
        didOpen(journal)
        let ids = try entryIDs(named: words, in: journal)
        let entry = try EntryViewModel(editing: ids[0], in: journal)
        try changes.apply(to: &entry.draft)
        let outcome =
            try options.changesAField ? entry.save() : Editor(environment: environment).edit(entry, console: console)
        return [SavedEntry(entry.draft, outcome)]
    }

    private func changes(body: String?) throws -> EntryChanges {
        var changes = EntryChanges()
        changes.title = options.title
        changes.body = body
        changes.date = try options.date.map(TypedDates(clock: clock).entryDate)
        changes.isStarred = options.isStarred
        changes.tags = options.tags
        changes.untags = options.untags
        changes.fields = try options.assignments.map { try FieldSetting(parsing: $0.key + "=" + $0.value) }
        return changes
    }

    private func pipedText() throws -> PipedText {
        let piped = try PipedText(reading: .standardInput)
        if piped.wasRepaired { Console.tell("Some bytes were not UTF-8, and were read as Latin-1.") }
        return piped
    }

    /// The JSON is one object for one name, and otherwise a list.
    private func report(_ saved: [SavedEntry]) throws -> Outcome {
        for conflict in saved where conflict.outcome == .savedOverConflict {
            Console.tell(
                "The entry was changed elsewhere while you were editing. Your changes are saved, and both texts are "
                    + "kept: daybook history \(conflict.entry.id)")
        }
        let isList = command.name == "edit" && words.count > 1
        try show(
            json: isList ? .array(saved.map { $0.entry.jsonWithID() }) : saved[0].entry.jsonWithID(),
            or: saved.map { $0.line(isAppending: options.isAppending, layout: layout) })
        return .done
    }
}
