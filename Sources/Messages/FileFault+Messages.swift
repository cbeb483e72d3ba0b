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
        }
    }
}
