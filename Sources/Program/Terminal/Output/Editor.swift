import DaybookModel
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
        else {
            throw Problem(
                "There is no editor to open.",
                next: "Set VISUAL or EDITOR, as in `export EDITOR=nano`, or give the text on the command line.")
        }
        self.command = command
        self.environment = environment
    }

    package static func chosen(in environment: [String: String]) -> String? {
        ["VISUAL", "EDITOR"].compactMap { environment[$0] }.first { !$0.isBlank }
    }

    /// Opens the entry and saves what comes back. Whatever goes wrong, a draft with anything in it is kept.
    package func edit(_ entry: EntryViewModel, console: Console) throws -> EntryViewModel.Outcome {
        let draft = try offerKeptDraft(of: entry, console: console) ?? entry.startDraftFile()
        do {
            let status = try Shell.run(command, arguments: [draft.path], environment: environment)
            guard status == 0 else {
                throw Problem(
                    status == 127
                        ? "The editor \"\(command)\" was not found."
                        : "The editor \"\(command)\" failed with status \(status).",
                    next: "Nothing was saved. To use another editor, set VISUAL or EDITOR.", kind: .system)
            }
            return try entry.save(draft)
        } catch {
            guard keep(draft, of: entry) else { throw error }
            throw DraftKept(draft, after: error)
        }
    }

    /// Discards the draft, and returns false, if nothing would be lost with it.
    private func keep(_ draft: Draft, of entry: EntryViewModel) -> Bool {
        guard entry.addsNothing(draft) else { return true }
        guard !draft.rescueFiles.isEmpty else {
            draft.discard()
            return false
        }
        // When its terminal closes, nano writes the text under this name, and never looks for it again.
        try? FileSystem.move(draft.path + ".save", to: draft.path)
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
