import DaybookSQLite

extension DatabaseError: Worded {
    var message: Message {
        switch reason {
        case .locked:
            Message("Another program is keeping \(path) locked.", next: "Let it finish or close it, then try again.")
        case .readOnly:
            Message(
                "\(path) or its folder is read-only.",
                next: "Make both writable, or copy the file to where you can write.")
        case .unfinishedWrite:
            Message(
                "A write to \(path) was cut short, and undoing it needs permission to write.",
                next: "Make the file and its folder writable, or copy it elsewhere together with \(path)-journal.")
        case .replaced:
            Message("\(path) was replaced while it was open.", next: "Try again.")
        case .cannotOpen(let number):
            Message("Cannot open \(path): \(number.text.lowercased()).", next: "Check the path and its permissions.")
        case .noRoom:
            Message(
                "There is no room to write \(path): the disk is full, or a limit on file size is reached.",
                next: "Nothing was changed. Free some space and try again.")
        case .diskFailed:
            Message(
                "The disk failed while \(path) was read or written; it may be full.",
                next: "Check the disk and its free space, then run: daybook check")
        case .outOfMemory:
            Message("There is not enough memory.", next: "Close other programs and try again.")
        case .notADatabase:
            Message(
                "\(path) is not a Daybook journal or any other SQLite file.",
                next: "Check the path. If it is a journal whose start is damaged, run: daybook check --rescue NEW.db")
        case .corrupt:
            Message("Part of \(path) is damaged.", next: "To see what mends it, run: daybook check")
        case .unexpectedTables:
            Message(
                "The tables in \(path) are not as Daybook expects; another program may have changed them.",
                next: "To see what mends it, run: daybook check")
        case .refused:
            Message(
                "A rule in \(path) refused the change: a unique index, a constraint or a trigger.",
                next:
                    "Nothing was changed. If another program added that rule, remove it or give values that it allows.")
        case .libraryTooOld(let found, let oldest):
            Message("SQLite \(found) is too old for Daybook.", next: "Install SQLite \(oldest) or later.")
        case .unknown:
            Message(
                "SQLite could not do what was asked of \(path) (result code \(code)).",
                next: "If another program added triggers to it, look at those. Otherwise, please report this as a bug.")
        }
    }
}
