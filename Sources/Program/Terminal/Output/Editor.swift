import DaybookMessages
import DaybookStore
import DaybookSystem
import DaybookText
import DaybookViewModels

/// The user's own editor.
package struct Editor {
    private let command: String
    private let environment: [String: String]

    package init(environment: [String: String]) throws {
        let chosen = Self.chosen(in: environment)
        guard let command = chosen ?? Shell.firstInstalled(of: ["editor", "nano", "vi"], environment: environment),
            chosen != nil || File.standardInput.isTerminal
        else { throw EditorError.noEditor }
        self.command = command
        self.environment = environment
    }

    package static func chosen(in environment: [String: String]) -> String? {
        ["VISUAL", "EDITOR"].compactMap { environment[$0] }.first { !$0.isBlank }
    }

    /// Opens the entry and saves what comes back. Whatever goes wrong, a draft with anything in it is kept.
    package func edit(_ entry: EntryViewModel, console: Console) throws -> EntryViewModel.Outcome {
        let draft = try offerKeptDraft(of: entry, console: console) ?? entry.startDraftFile()
        defer { draft.putAway() }
        do {
            let path = try draft.openForEditing(environment: environment)
            try run(arguments: (draft.form == .plain ? [] : dialect.argumentsToLeaveNoTrace) + [path])
            return try entry.save(draft)
        } catch {
            guard keep(draft, of: entry) else { throw error }
            throw DraftKept(draft, after: error)
        }
    }

    /// Opens a file of the user's own. The line counts from 1, and is left out for an editor that is not known.
    package func open(file path: String, atLine line: Int? = nil) throws {
        // A relative name could read as an option.
        let literal = path.hasPrefix("/") ? path : "./" + path
        try run(arguments: line.map { dialect.arguments(opening: literal, atLine: $0) } ?? [literal])
    }

    private var dialect: EditorDialect { EditorDialect(command: command, environment: environment) }

    private func run(arguments: [String]) throws {
        let status = try Shell.run(command, arguments: arguments, environment: environment)
        guard status != 127 else { throw EditorError.notFound(command: command) }
        guard status == 0 else { throw EditorError.failed(command: command, status: status) }
    }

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
