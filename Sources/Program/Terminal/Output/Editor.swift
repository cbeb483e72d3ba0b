import DaybookMessages
import DaybookStore
import DaybookSystem
import DaybookText
import DaybookViewModels

/// The user's own editor.
package struct Editor {
    /// An editor that returns sooner than this, with nothing changed, may have handed the file to a window.
    private static let millisecondsOfAHandover: Double = 2000

    private let command: String
    private let environment: [String: String]
    private let dialect: EditorDialect

    package init(environment: [String: String]) throws {
        let chosen = Self.chosen(in: environment)
        guard let command = chosen ?? Shell.firstInstalled(of: ["editor", "nano", "vi"], environment: environment),
            chosen != nil || File.standardInput.isTerminal
        else { throw EditorError.noEditor }
        self.command = command
        self.environment = environment
        dialect = EditorDialect(command: command, environment: environment)
    }

    package static func chosen(in environment: [String: String]) -> String? {
        ["VISUAL", "EDITOR"].compactMap { environment[$0] }.first { !$0.isBlank }
    }

    /// Opens the entry and saves what comes back. Whatever goes wrong, a draft with anything in it is kept.
    /// `line` counts from 1 in the body.
    package func edit(_ entry: EntryViewModel, atLine line: Int = 1, console: Console) throws -> EntryViewModel.Outcome
    {
        let draft = try offerKeptDraft(of: entry, console: console) ?? entry.startDraftFile()
        var mayStillBeOpen = false
        do {
            mayStillBeOpen = try edit(draft, of: entry, atLine: entry.firstBodyLine + line - 1, console: console)
            // The draft stays, so that what the editor saves later is offered next time.
            return try mayStillBeOpen ? entry.save() : entry.save(draft)
        } catch {
            guard !mayStillBeOpen, keep(draft, of: entry) else { throw error }
            throw DraftKept(draft, after: error)
        }
    }

    /// Opens a file of the user's own. The line counts from 1.
    package func open(file path: String, atLine line: Int? = nil) throws {
        try run(arguments: dialect.arguments(opening: Self.literal(path), atLine: line), environment: environment)
    }

    /// Returns whether the editor may go on writing to the draft. No plain copy of an encrypted draft outlasts this.
    private func edit(_ draft: Draft, of entry: EntryViewModel, atLine line: Int, console: Console) throws -> Bool {
        let watchdog = DraftGuard.start(for: draft, environment: environment)
        defer {
            watchdog?.dismiss()
            draft.encryptPlaintext()
        }
        let path = try draft.openForEditing(environment: environment)
        let isEncrypted = draft.form != .plain
        let before = FileSystem.status(of: path)
        let start = RunningProcess.milliseconds
        try run(
            arguments: (isEncrypted && dialect.isVim ? TracelessVim.arguments : [])
                + dialect.arguments(opening: Self.literal(path), atLine: line),
            environment: isEncrypted && !dialect.isVim ? TracelessVim.environment(from: environment) : environment,
            passingOn: watchdog?.lifeline)
        let wasQuick = RunningProcess.milliseconds - start < Self.millisecondsOfAHandover
        guard wasQuick, !dialect.isSureToWait, FileSystem.status(of: path) == before, entry.addsNothing(draft) else {
            return false
        }
        Console.tell("The editor returned at once. If it has an option such as --wait, add that to VISUAL or EDITOR.")
        guard console.canAsk else { return !isEncrypted }
        try console.pause("If it is still open, save your text there. Then press Enter.")
        return false
    }

    private func run(arguments: [String], environment: [String: String], passingOn file: File? = nil) throws {
        let status = try ChildProcess(command, arguments: arguments, environment: environment, passingOn: file).finish()
        guard status != 127 else { throw EditorError.notFound(command: command) }
        guard status == 0 else { throw EditorError.failed(command: command, status: status) }
    }

    /// A relative name could read as an option.
    private static func literal(_ path: String) -> String { path.hasPrefix("/") ? path : "./" + path }

    /// Discards the draft, and returns false, if nothing would be lost with it.
    private func keep(_ draft: Draft, of entry: EntryViewModel) -> Bool {
        guard entry.addsNothing(draft) else { return true }
        guard !draft.rescueFiles.isEmpty else {
            draft.discard()
            return false
        }
        draft.adoptTextThatNanoRescued()
        return true
    }

    private func offerKeptDraft(of entry: EntryViewModel, console: Console) throws -> Draft? {
        for draft in try entry.keptDrafts() where keep(draft, of: entry) {
            Console.tell("A draft that was never saved is kept at \(draft.path)")
            for path in draft.rescueFiles { Console.tell("Your editor left more of it in \(path)") }
            guard console.canAsk else { continue }
            if try console.confirm("Go on with it?", byDefault: true) {
                try entry.resume(draft)
                return draft
            }
            if try console.confirm("Erase it?", byDefault: false) { draft.discard() }
        }
        return nil
    }
}
