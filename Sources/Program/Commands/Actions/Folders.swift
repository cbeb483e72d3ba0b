import DaybookFolders
import DaybookMessages
import DaybookModel
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText
import DaybookTransfer

extension Command {
    static let folders: Command = Command(
        name: "folders", arguments: "[add|remove PATH]", argumentCount: 0...2, completion: .paths,
        summary: "Follow folders of notes where they lie, or list those that are followed.",
        detail: "PATH is a vault, a Logseq graph, any folder of notes, or a jrnl file. "
            + "Every search first catches up with its files, and only `add --in` writes to them. "
            + "The options of `folders add` are remembered. "
            + "After `remove` its entries stay in the journal. in:NAME keeps a search to one folder.",
        flags: Flag.importing.filter {
            ["format", "dry-run", "timezone", "date-order", "encoding", "tag"].contains($0.long)
        } + [
            Flag("trash", .none, "With remove: move the folder's entries to the trash. Its files stay.") { options, _ in
                options.isTrashing = true
            }
        ],
        examples: ["folders add ~/vault", "folders", "folders remove ~/vault", "folders remove vault --trash"],
        run: { try $0.manageFolders() })
}

extension Context {
    fileprivate func manageFolders() throws -> Outcome {
        let hasOptionsOfAdd = folderOptions != FolderOptions() || options.isDryRun
        if hasOptionsOfAdd && words.first != "add" { throw UpkeepError.optionOfFolders(action: "add") }
        if options.isTrashing && words.first != "remove" { throw UpkeepError.optionOfFolders(action: "remove") }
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

    private var folderOptions: FolderOptions {
        var given = FolderOptions(encoding: options.encoding)
        given.dateOrder = options.dateOrder
        given.timeZone = options.timeZone
        given.format = options.format
        given.tags = options.tags.asTags
        return given
    }

    private func followFolder(_ given: String) throws {
        // All that can be refused is read first, so that a refusal leaves no new journal behind.
        let path = try FolderFollower.followablePath(given)
        try importOptions().encoding.map(TextDecoder.check(encoding:))
        if options.format != nil && FileSystem.status(of: path)?.isFolder == true { throw UpkeepError.formatOfFolder }
        let view =
            try options.isDryRun
            ? ImportJob.withJournal(
                at: journalPath(), configuration: configuration(), isDryRun: true, environment: environment
            ) { journal in
                try journal.rehearsing { try follow(path, from: journal) }
            } : follow(path, from: journal(.creatingIfNeeded))
        try show(json: view.json, or: view.lines(layout: layout))
    }

    private func follow(_ path: String, from journal: Journal) throws -> NewFolderView {
        let follower = FolderFollower(journal: journal, environment: environment)
        let followed = try ProgressBar.during { bar in
            try follower.follow(path, options: folderOptions) { bar.update("Reading", $0) }
        }
        tell(followed.catchUp.notices)
        return NewFolderView(
            folder: followed.folder, entries: try journal.following.ids(in: followed.folder).count,
            tally: followed.catchUp.tally, found: followed.report, isDryRun: options.isDryRun)
    }

    private func unfollowFolder(_ given: String) throws {
        let outcome = try FolderFollower(journal: journal(), environment: environment).unfollow(
            given, trashing: options.isTrashing)
        let count = outcome.released
        let fate =
            options.isTrashing
            ? " \(count.counting("entry", "entries")) moved to the trash. The files stay."
            : " \(count.counting("entry stays", "entries stay")) in the journal."
        try show(
            json: [
                "name": .string(outcome.folder.name), "path": .string(outcome.folder.path),
                "kept": .integer(options.isTrashing ? 0 : count), "trashed": .integer(options.isTrashing ? count : 0),
            ],
            or: "No longer following \(outcome.folder.path)." + (count > 0 ? fate : "")
        )
    }
}
