import DaybookFolders
import DaybookSystem

extension FolderError: Worded {
    var message: Message {
        switch self {
        case .missing(let path):
            Message(
                "There is no folder or file at \(path), or it cannot be reached.", next: "Check the path and try again."
            )
        case .notFileOrFolder(let path):
            Message(
                "\(path) is a pipe or a device, which cannot be followed.",
                next: "Name a folder or a file. To read it once, use: daybook import")
        case .notFollowed(let given, let known):
            Message(
                "No followed folder has the name or the path \"\(given)\".",
                next: known.isEmpty ? "None is followed." : "These are followed: " + known.joined(separator: ", "))
        case .outputAmongNotes(let output, let folder):
            Message(
                "\(output) would be among the notes of \(folder), which is followed.",
                next: "Choose a place outside it.")
        case .hasNoDailyNotes(let path):
            Message("\(path) is a file, so it has no daily notes.", next: "Name a followed folder, or leave out --in.")
        case .dailyNoteOutside(let path, let folder):
            Message(
                "The day's note would be \(path), which is no note of \(folder), so nothing was written.",
                next: "Check the vault's settings for daily notes, and whether that path is a link.")
        case .notUTF8(let path):
            Message(
                "\(path) is not read as UTF-8, so adding this text would garble it. Nothing was written.",
                next: "Write in it with your editor, or save the folder's notes as UTF-8.")
        case .keepsChanging:
            Message("Another program keeps taking in changes to the notes.", next: "Try again in a moment.")
        case .noCacheFolder:
            Message(
                "HOME is not set, so there is no place for the folder's index.", next: "Set XDG_CACHE_HOME to a folder."
            )
        }
    }
}

extension FolderNotice: Worded {
    var message: Message {
        switch self {
        case .away(let path):
            return Message(
                "\(path) is missing or empty, so its notes stay as they were last read.",
                next:
                    "If it is a disk, mount it. If it has moved, add it at its new place. If it is gone, "
                    + "delete the empty folder or run: daybook folders remove \(Shell.quoted(path))"
            )
        case .unreadable(let path, let failure):
            let inner = Message(failure.error)
            let isNamed = inner.cause.utf8.split(separator: UInt8(ascii: " ")).contains {
                $0.starts(with: path.utf8.prefix { $0 != 0x20 })
            }
            return Message("Skipped: " + (isNamed ? "" : "\(path): ") + inner.cause, next: inner.nextStep)
        case .brokenFrontMatter(let path):
            return Message(
                "The front matter of \(path) is broken, so it is searched as text.", next: "Correct it in your editor.")
        case .behind(let failure):
            let inner = Message(failure.error)
            return Message(
                "The latest changes to followed notes are not searched yet. " + inner.cause, next: inner.nextStep)
        }
    }
}
