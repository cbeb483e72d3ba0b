import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText

extension Command {
    static let folders: Command = Command(
        name: "folders", arguments: "[add|remove PATH]", argumentCount: 0...2, completion: .paths,
        summary: "Follow folders of notes where they lie, or list those that are followed.",
        detail: "PATH is a vault, a Logseq graph, any folder of notes, or a jrnl file. "
            + "Every search first catches up with its files, and Daybook never writes to them. "
            + "After `remove` its entries stay in the journal. in:NAME keeps a search to one folder.",
        flags: [
            Flag("encoding", .text("NAME"), "With add: the encoding of notes that are not UTF-8. It is remembered.") {
                $0.encoding = $1
            }
        ],
        examples: ["folders add ~/vault", "folders", "folders remove ~/vault"], run: { try $0.manageFolders() })
}

extension Context {
    fileprivate func manageFolders() throws -> Outcome {
        switch (words.first, words.count) {
        case (nil, _), ("list", 1): try listFolders()
        case ("add", 2): try followFolder(words[1])
        case ("remove", 2): try unfollowFolder(words[1])
        default: throw UpkeepError.foldersUsage
        }
        return .done
    }

    private func listFolders() throws {
        var states: [FolderState] = []
        if try FileSystem.mayExist(journalPath()) {
            let follower = FolderFollower(journal: try journal(), environment: environment)
            // The list tells of everything else.
            tell(follower.catchUp().notices.filter { if case .behind = $0 { true } else { false } })
            states = try follower.states()
        }
        try show(json: .array(states.map(\.json)), or: states.lines(layout: layout))
    }

    private func followFolder(_ given: String) throws {
        let path = try FolderFollower.followablePath(given)
        try options.encoding.map(TextDecoder.check(encoding:))
        let journal = try journal(.creatingIfNeeded)
        let followed = try ProgressBar.during { bar in
            try FolderFollower(journal: journal, environment: environment).follow(
                path, options: FolderOptions(encoding: options.encoding)
            ) {
                bar.update("Reading", $0)
            }
        }
        tell(followed.catchUp.notices)
        let view = NewFolderView(
            folder: followed.folder, entries: try journal.following.ids(in: followed.folder).count,
            tally: followed.catchUp.tally)
        try show(json: view.json, or: view.lines(layout: layout))
    }

    private func unfollowFolder(_ given: String) throws {
        let outcome = try FolderFollower(journal: journal(), environment: environment).unfollow(given)
        let kept = outcome.released.counting("entry stays", "entries stay")
        try show(
            json: [
                "name": .string(outcome.folder.name), "path": .string(outcome.folder.path),
                "kept": .integer(outcome.released),
            ],
            or: "No longer following \(outcome.folder.path)." + (outcome.released > 0 ? " \(kept) in the journal." : "")
        )
    }
}
