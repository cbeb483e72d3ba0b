import DaybookAttachments
import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookQuery
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText
import DaybookViewModels

extension Context {
    /// How long `add TEXT` waits for a pipe to begin. Some callers hold one open and never write to it.
    private static let millisecondsForASilentPipe: Int = 3000

    func add() throws -> Outcome {
        let typed = words.isEmpty ? nil : words.joined(separator: " ")
        guard File.standardInput.isPipedOrRedirected, typed == nil || isPipeMeantForThisCommand() else {
            let hasEditor = File.standardInput.isTerminal || Editor.chosen(in: environment) != nil
            let needsText = options.title == nil && options.attachedPaths.isEmpty
            return try report(saveNew(text: typed ?? (hasEditor || needsText ? nil : "")))
        }
        let piped = try PipedText(reading: .standardInput, encoding: options.encoding)
        if piped.isEmpty && typed == nil && Editor.chosen(in: environment) != nil
            && (hasTemplate || options.folder != nil)
        {
            return try report(saveNew(text: nil))
        }
        return try keeping(piped) {
            let text = try piped.text()
            guard let typed else { return try saveNew(text: text, piped: piped) }
            guard !text.isBlank else { return try saveNew(text: typed) }
            let isTitle = options.title == nil && !typed.contains(where: \.isNewline)
            return try saveNew(title: isTitle ? typed : nil, text: isTitle ? text : typed + "\n\n" + text, piped: piped)
        }
    }

    func edit() throws -> Outcome {
        guard options.changesAField else { return try report([editInEditor()]) }
        guard options.body == "-" else { return try report(change(piped: nil)) }
        let piped = try PipedText(reading: .standardInput, encoding: options.encoding)
        // If the journal cannot be opened, a number is all that tells whose draft this is.
        piped.target = Int(words[0]).map { ($0, nil) }
        return try keeping(piped) { try change(piped: piped) }
    }

    func revert() throws -> Outcome {
        let version = try number(words[1])
        let journal = try journal()
        let entry = try journal.history.revert(entryID(named: words[0], in: journal), to: version)
        try show(
            json: entry.jsonWithID(), or: ["Version \(version) is current again:", entry.summary(width: layout.width)])
        return .done
    }

    /// Without a text it opens the editor. A text on the command line may start with its date, as in jrnl.
    private func saveNew(title: String? = nil, text: String?, piped: PipedText? = nil) throws -> [SavedEntry] {
        // All that can be refused is read first, so that a refusal leaves no new journal behind.
        var changes = try changes(body: nil)
        changes.title = title ?? changes.title
        var text = text
        if piped == nil, changes.date == nil, let dated = text.flatMap(TypedDates(clock: clock).leadingDate) {
            (changes.date, text) = (dated.date, dated.rest)
        }
        let template = try options.template.map(Template.init)
        if text?.isBlank == true && options.title?.isBlank != false && changes.newFiles == nil {
            throw EntryError.blank
        }
        let editor = text == nil ? try Editor(environment: environment) : nil
        let journal = try journal(options.folder == nil ? .creatingIfNeeded : .existing)
        piped?.journal = journal
        let follower = FolderFollower(journal: journal, environment: environment)
        let dailyNote = try options.folder.map { try DailyNoteWriter(folderNamed: $0, follower: follower) }
        if dailyNote == nil { try journal.following.refuseIfOnlyAnIndex() }
        // The day's entry may have been begun on another computer.
        if options.isAppending { exchange(journal) }
        let entry = EntryViewModel(newIn: journal, isAppended: options.isAppending, dailyNote: dailyNote)
        let startsBlank = editor != nil && !options.isAppending && dailyNote == nil
        try entry.start(
            from: template ?? (startsBlank ? usualTemplate(of: journal) : nil), changes: changes, text: text)
        let outcome: EntryViewModel.Outcome
        do {
            outcome = try editor?.edit(entry, console: console) ?? entry.save()
        } catch  where !options.attachedPaths.isEmpty {
            Console.tell("Nothing was attached. A draft keeps only its text, so give --attach again when you go on.")
            throw error
        }
        readNewText(in: journal, among: changes.newFiles?.files ?? [])
        tell(dailyNote?.notices ?? [])
        return [SavedEntry(entry.draft, outcome, notePath: dailyNote?.path)]
    }

    /// A template asks for the editor, so an empty pipe does not stand in for it.
    private var hasTemplate: Bool {
        options.template != nil || (try? Template.usualPath(of: journal())) != nil
    }

    /// A template that has gone missing never keeps anyone from writing.
    private func usualTemplate(of journal: Journal) -> Template? {
        do {
            return try Template.usual(of: journal)
        } catch {
            Console.tell("Starting without the template. " + Message(error).cause)
            return nil
        }
    }

    private func change(piped: PipedText?) throws -> [SavedEntry] {
        let journal = try journalCaughtUp()
        piped?.journal = journal
        piped?.target = nil
        let ids = try entryIDs(named: words, in: journal)
        // A draft is offered when its entry is next opened in the editor, which a followed note never is.
        if let piped, let entry = try journal.entryIfPresent(ids[0]),
            try journal.following.notePath(of: entry.id) == nil
        {
            piped.target = (entry.id, entry.modified)
        }
        var changes = try changes(body: piped?.text() ?? options.body) { try photoTime(ofEntries: ids, in: journal) }
        // Only its file gives a followed note a place.
        if try ids.contains(where: { try journal.following.notePath(of: $0) != nil }) { changes.newFiles?.place = nil }
        defer { readNewText(in: journal, among: changes.newFiles?.files ?? []) }
        guard ids.count == 1 else { return try changes.apply(toEntries: ids, in: journal) }
        let entry = try EntryViewModel(editing: ids[0], in: journal)
        try entry.apply(changes)
        let outcome = try entry.save()
        return [SavedEntry(entry.draft, outcome)]
    }

    /// Opens the entry, or the file of a followed note, at the best match of the words after its name.
    private func editInEditor() throws -> SavedEntry {
        let journal = try journalCaughtUp()
        let (name, sought) = try EntryLookup(JournalSearch(journal)).nameAndWords(in: words)
        guard !sought.contains(where: { Int($0) != nil }) else { throw EntryError.oneTextForSeveral }
        let id = try entryID(named: name, in: journal)
        let entry = try EntryViewModel(editing: id, in: journal)
        let editor = try Editor(environment: environment)
        let row = try JournalSearch(journal).row(for: id, request(for: sought.filter { !$0.isBlank }))
        guard let note = try journal.following.noteLocation(of: id) else {
            let linesAbove = row.entry.body.utf8.prefix(row.bestMatch ?? 0).count { $0 == UInt8(ascii: "\n") }
            let outcome = try editor.edit(entry, atLine: linesAbove + 1, console: console)
            return SavedEntry(entry.draft, outcome)
        }
        try editor.open(file: note.path, atLine: row.bestMatch.map { note.position(in: row.entry.body, at: $0).line })
        catchUp(journal)
        let edited = try journal.entry(id)
        return SavedEntry(edited, edited.hasSameContent(as: row.entry) ? .unchanged : .changed)
    }

    /// `timeOfOwnPhoto` is asked if the date is to be a photo's, and no new one has a time.
    private func changes(body: String?, timeOfOwnPhoto: () throws -> WrittenDate? = { nil }) throws -> EntryChanges {
        let typed = words + options.tags + options.assignments + [options.title, options.body].compactMap { $0 }
        guard !typed.contains(where: \.hasRawBytes) else { throw UsageError.argumentIsNotText }
        var changes = EntryChanges()
        changes.title = options.title
        changes.body = body
        let isDatedByPhoto = options.date?.lowercased() == "photo"
        if !isDatedByPhoto { changes.date = try options.date.map(TypedDates(clock: clock).entryDate) }
        changes.isStarred = options.isStarred
        changes.tags = options.tags
        changes.untags = options.untags
        changes.fields = try options.assignments.map(FieldSetting.init(parsing:))
        changes.detached = options.detachedNumbers
        changes.newFiles = try newFiles()
        if isDatedByPhoto {
            guard let time = try changes.newFiles?.time ?? timeOfOwnPhoto() else { throw FileError.noPhotoTime }
            changes.date = time.date(in: clock.zone)
        }
        return changes
    }

    /// With text on the command line too, a pipe may belong to a loop around this command, or to nobody.
    private func isPipeMeantForThisCommand() -> Bool {
        if RunningProcess.sharesInputWithParent {
            guard File.standardInput.hasInput(withinMilliseconds: 0) else { return false }
            Console.tell(
                "Standard input belongs to the calling program, and was left unread. To save it, give no text but --title."
            )
            return false
        }
        if File.standardInput.hasInput(withinMilliseconds: Self.millisecondsForASilentPipe) { return true }
        Console.tell("Nothing came down the pipe in time, so only the text on the command line is saved.")
        return false
    }

    private func keeping(_ piped: PipedText, save: () throws -> [SavedEntry]) throws -> Outcome {
        try report(piped.keptOnFailure(besideJournalAt: try? journalFile(), lastResort: .standardOutput, save: save))
    }

    /// The JSON is one object for one name, and otherwise a list.
    private func report(_ saved: [SavedEntry]) throws -> Outcome {
        for conflict in saved where conflict.outcome == .savedOverConflict {
            Console.tell(
                "The entry was changed elsewhere while you were editing. Your changes are saved, and both texts are "
                    + "kept: \(program) history \(conflict.entry.id)")
        }
        let isList = command.name == "edit" && options.changesAField && words.count > 1
        try show(
            json: isList
                ? .array(saved.map { $0.entry.jsonWithID() })
                : saved[0].entry.jsonWithID(adding: .path(saved[0].notePath)),
            or: saved.flatMap { $0.lines(isAppending: options.isAppending, layout: layout) })
        return .done
    }
}
