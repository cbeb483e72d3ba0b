import DaybookSync
import DaybookSystem

extension SyncError: Worded {
    var message: Message {
        switch self {
        case .notSyncing:
            Message("This journal does not sync.", next: "To start, run: daybook config sync FOLDER")
        case .folderMissing(let path):
            Message(
                "The sync folder \(path) is missing. Your changes are saved here, and are sent when it is back.",
                next: "If it is on a disk, mount that. If it has moved, run: daybook config sync FOLDER")
        case .folderHangs(let path):
            Message(
                "The sync folder \(path) does not answer. Your changes are saved here, and are sent when it does.",
                next: "If it is only slow, run: daybook config sync now")
        case .folderFails(let path, let number):
            Message(
                "The sync folder \(path) cannot be used: \(number.text.lowercased()). Your changes are saved here.",
                next: "They are sent once that is mended.")
        case .notAFolder(let path):
            Message("\(path) is not a folder.", next: "Name a folder that your file-syncing service copies.")
        case .folderHoldsJournal(let path):
            Message(
                "The journal's own file is inside \(path), so it would be copied along with the packs.",
                next: "Choose a folder that holds nothing else, or move the journal out of this one.")
        case .stillArriving(let path):
            Message(
                "\(path) has packs, but none of them is whole.",
                next: "Nothing was changed. Try again when your file-syncing service has finished.")
        case .packStillArriving(let path):
            Message(
                "\(path) has come only in part, and a new passphrase would discard it.",
                next: "Nothing was changed. Wait until your file-syncing service has finished, or remove that file.")
        case .noPassphrase(let path):
            Message(
                "Syncing through \(path) needs a passphrase, and there is no terminal to ask on.",
                next: "Set DAYBOOK_PASSPHRASE_COMMAND to a command that prints it.")
        case .wrongPassphrase(let path):
            Message(
                "That passphrase does not open the sync folder \(path).",
                next: "Nothing was changed. Give the one that the other computer uses for syncing.")
        case .replacedPassphrase(let path):
            Message(
                "The passphrase of the sync folder \(path) has been changed.",
                next: "To give the new one, run: daybook config sync \(Shell.quoted(path))")
        case .samePassphrase:
            Message("That is the passphrase that the sync folder has now.", next: "Nothing was changed. Give another.")
        case .otherPassphrase(let folder, let pack):
            Message(
                "Syncing has paused, because \(folder)/\(pack) is under another passphrase. Your changes are saved here.",
                next: "If that file is not yours, remove it. If you changed the passphrase on another computer, "
                    + "give the new one here: daybook config sync \(Shell.quoted(folder))")
        case .damagedKeys:
            Message(
                "The journal's keys for the sync folder are damaged.",
                next: "To give the passphrase again, run: daybook config sync FOLDER")
        }
    }
}

extension SyncNotice: Worded {
    var message: Message {
        switch self {
        case .refilled(let folder):
            Message(
                "The sync folder \(folder) was empty, and has been filled again.",
                next: "Nothing was deleted. To stop syncing, run: daybook config sync off")
        case .draftOfPurgedEntry(let path):
            Message(
                "An entry was purged on another computer, and your unsaved draft of it is still at \(path).",
                next: "To save the draft or discard it, run: daybook add")
        case .damagedPack(let path):
            Message(
                "\(path) has been changed or damaged, and was not read.",
                next:
                    "The computer that wrote it sends its entries again, once it sees the same damage or the file is removed."
            )
        case .discardedPack(let path):
            Message(
                "\(path) is under an earlier passphrase, so it is removed unread.",
                next:
                    "If one of your computers wrote it, give the new passphrase there, and it sends its changes again.")
        case .newerPack(let path):
            Message(
                "A newer Daybook has written to \(path), and its changes cannot be read here.",
                next: "They are left as they are. Upgrade Daybook on this computer.")
        case .oversizedEntry(let id):
            Message(
                "Entry \(id) is larger than the limit of 16 MiB, and was not sent to the sync folder.",
                next: "Divide it into several.")
        case .journalInSyncedFolder(let path, let service):
            Message(
                "\(path) lies in a folder that \(service) copies. If two computers write to it, entries can be lost.",
                next: "Move the journal out of there, and sync it safely with: daybook config sync FOLDER")
        }
    }
}
