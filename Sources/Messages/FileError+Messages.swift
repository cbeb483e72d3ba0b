import DaybookAttachments
import DaybookModel

extension FileError: Worded {
    static let mending: String =
        "To bring it back, import a backup or the export that it came from, or attach it again."

    var message: Message {
        switch self {
        case .tooLarge(let name):
            Message("\(name) is larger than the limit of 16 GiB.", next: "Split it, or keep it outside the journal.")
        case .tooMany:
            Message("The entry has more than the limit of 10,000 files.", next: "Split it into several entries.")
        case .noSuchFile(let id, let number, let count):
            Message(
                "Entry \(id) has \(count.counting("file")), so there is no file \(number).",
                next: "To see their numbers, run: daybook show \(id)")
        case .noPhotoTime:
            Message(
                "No photo of the entry says when it was taken, so nothing was saved.",
                next: "Give the date instead, such as: --date \"2024-03-05 21:30\"")
        case .needsOneEntry:
            Message("Files are counted within one entry, so nothing was done.", next: "Name one entry by its ID.")
        case .waiting(let name):
            Message(
                "\(name) has not arrived yet.",
                next: "It comes by sync, or when you import the journal or the Markdown export that has it.")
        case .missing(let name, let folder):
            Message(
                "\(name) is missing from \(folder).",
                next: "If you moved the journal, move that folder with it. " + Self.mending)
        case .damaged(let name):
            Message("\(name) is damaged: its bytes are not those that were attached.", next: Self.mending)
        case .journalChanged:
            Message(
                "The journal was encrypted, decrypted or purged while the files were read, so nothing was saved.",
                next: "Run the command again.")
        case .needsProgram(let program, let package):
            Message("That needs \(program), which is not installed.", next: "Install the package \(package).")
        case .viewerFailed(let name):
            Message(
                "The desktop could not open \(name).",
                next: "Send it to a file instead: daybook show ID --file N > FILE")
        case .notOnOrOff(let value):
            Message("The setting ocr is on or off, not \"\(value)\".", next: "For example: daybook config ocr on")
        }
    }
}
