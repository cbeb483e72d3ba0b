import DaybookStore

extension ConversionError: Worded {
    var message: Message {
        switch self {
        case .noJournal(let path):
            Message("There is no journal at \(path) yet.", next: "To start one encrypted, run: daybook encryption on")
        case .readOnly(let path):
            Message("\(path) is read-only, so it was left as it is.", next: "Make it writable, or convert a copy.")
        case .alreadyEncrypted(let path):
            Message(
                "\(path) is encrypted already.", next: "To change its passphrase, run: daybook encryption passphrase")
        case .notEncrypted(let path):
            Message("\(path) is not encrypted.", next: "To encrypt it, run: daybook encryption on")
        case .folderOfNotes(let path):
            Message(
                "\(path) is a folder of notes, and Daybook never encrypts those or its index of them.",
                next: "Import the notes into an encrypted journal, or keep the folder on an encrypted disk.")
        case .draftIsOpen:
            Message(
                "An entry of this journal is open in an editor, so nothing was changed.",
                next: "Close the editor and try again.")
        case .copyFailedCheck:
            Message(
                "The converted copy did not pass its check, so the journal was left as it is.",
                next: "Run: daybook check")
        case .timeoutOutOfRange(let given):
            Message(
                "\"\(given)\" is not a number of minutes from 0 to 10080, which is a week.",
                next: "For example: daybook encryption timeout 60\nWith 0, every command asks for the passphrase.")
        case .unknownAction(let given):
            Message(
                "The command encryption does not know \"\(given)\".",
                next: "It takes one of: on, off, passphrase, lock, unlock, timeout MINUTES\n"
                    + "To search for these words, run: daybook search encryption …")
        }
    }
}
