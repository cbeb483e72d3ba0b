import DaybookAttachments
import DaybookModel
import DaybookStore

extension FileFault: Worded {
    var message: Message {
        let rescue = "Copy the file, then run: daybook check --rescue NEW.db"
        let reindex = "To mend this, run: daybook reindex"
        return switch self {
        case .cannotOpen: Message("The file is cut short, or its list of tables is damaged.", next: rescue)
        case .missingTable(let name): Message("The table \"\(name)\" is missing.", next: rescue)
        case .damagedTable(let name): Message("The table \"\(name)\" is damaged.", next: rescue)
        case .unreadableEntries: Message("The entries cannot be read.", next: rescue)
        case .damagedOtherPages: Message("Pages of the file that hold no entries are damaged.", next: reindex)
        case .unreadableIndex: Message("Part of the search index cannot be read.", next: reindex)
        case .missingTrigger:
            Message("A trigger or table that keeps the index and the history up to date is missing.", next: reindex)
        case .oversizedEntry(let id):
            Message(
                "Entry \(id) is larger than the limit of 16 MiB, so it cannot be changed or merged.",
                next: "To shorten it, run: daybook edit \(id)")
        case .missingFiles(let files, let folder):
            Message(
                "Missing from \(folder): \(Self.listed(files)).",
                next: "If you moved the journal, move that folder with it. " + FileError.mending)
        case .damagedFiles(let files): Message("Damaged: \(Self.listed(files)).", next: FileError.mending)
        }
    }

    private static func listed(_ files: [NamedFile]) -> String {
        let first = files.prefix(5).map { "\($0.file.name) of entry \($0.entryID)" }
        let more = files.count - first.count
        return first.joined(separator: ", ") + (more > 0 ? " and \(more.grouped) more" : "")
    }
}

extension CheckReport {
    /// One next step for all of its faults.
    package func cure(program: String) -> String? {
        guard fileFaults.isEmpty else {
            return "Copy the file before anything else. Then go back to a backup, "
                + "or save all that can still be read with: \(program) check --rescue NEW.db"
        }
        guard indexFaults.isEmpty else { return "Your entries are intact. To mend this, run: \(program) reindex" }
        return entryFaults.first.map { Message($0).naming(program).nextStep }
    }
}
