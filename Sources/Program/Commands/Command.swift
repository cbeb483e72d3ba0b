/// One command, described once for parsing, help, the manual page and completions.
struct Command: Sendable {
    /// What its arguments are, for completion.
    enum Completion: Sendable {
        case nothing, query, paths, commands
        case choice([String])
    }

    let name: String
    var arguments: String = ""
    var argumentCount: ClosedRange<Int> = 0...0
    var completion: Completion = .nothing
    let summary: String
    var detail: String = ""
    var flags: [Flag] = []
    /// Each without the leading "daybook".
    var examples: [String] = []
    let run: @Sendable (Context) throws -> Outcome

    var usage: String { arguments.isEmpty ? name : name + " " + arguments }

    /// What help and the manual page say of it.
    var description: String { detail.isEmpty ? summary : summary + " " + detail }

    static func named(_ name: String) -> Command? { all.first { $0.name == name } }
}

extension Command {
    static let search: Command = Command(
        name: "search", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
        summary: "Find entries, the best match first.",
        detail: "The word \"search\" can be left out unless the query starts with a command's name. "
            + "If nothing matches, the search repairs spellings and drops words, and says so.",
        flags: Flag.searching,
        examples: [
            "ferry fog", "'\"north pier\"' date:2021..2023", "garden -slugs tag:home --sort oldest",
            "search list of birds",
        ],
        run: { $0.suggestingCommand(after: try $0.search(defaultSort: .relevance)) })

    static let help: Command = Command(
        name: "help", arguments: "[COMMAND]", argumentCount: 0...1, completion: .commands,
        summary: "Show help, for everything or for one command.", examples: ["help import"], run: { try $0.help() })

    /// Reached only through `--version`.
    static let version: Command = Command(name: "--version", summary: "", run: { try $0.version() })

    static let all: [Command] = [
        search,
        Command(
            name: "list", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "Find entries, the newest first.", flags: Flag.searching,
            examples: ["list", "list on:today", "list is:starred -n 30"],
            run: { try $0.search(defaultSort: .newest) }),
        Command(
            name: "show", arguments: "ID [WORDS…]", argumentCount: 1...Int.max, completion: .query,
            summary: "Show one entry whole, with the words highlighted.", flags: Flag.matching,
            examples: ["show 42", "show 42 ferry"],
            run: { try $0.showEntry() }),
        Command(
            name: "add", arguments: "[TEXT…]", argumentCount: 0...Int.max, summary: "Write an entry.",
            detail: "Without TEXT it reads standard input if that is piped, and otherwise opens VISUAL or EDITOR. "
                + "A #word or @word in the text is a tag.",
            flags: Flag.writing,
            examples: [
                "add", "add \"First swim of the year.\" --tag sea --star",
                "add --date yesterday --title Notes < notes.txt",
            ],
            run: { try $0.add() }),
        Command(
            name: "edit", arguments: "ID", argumentCount: 1...1, summary: "Change an entry.",
            detail: "With no option it opens the editor. The version before is kept in the entry's history.",
            flags: Flag.writing + Flag.editing, examples: ["edit 42", "edit 42 --tag sea --untag lake"],
            run: { try $0.edit() }),
        Command(
            name: "delete", arguments: "ID…", argumentCount: 1...Int.max, summary: "Move entries to the trash.",
            detail: "If one of them cannot be moved, none is.", examples: ["delete 42 43"], run: { try $0.delete() }),
        Command(
            name: "trash", summary: "List the entries in the trash.", examples: ["trash"], run: { try $0.listTrash() }),
        Command(
            name: "restore", arguments: "ID…", argumentCount: 1...Int.max,
            summary: "Bring entries back from the trash.",
            examples: ["restore 42"], run: { try $0.restore() }),
        Command(
            name: "purge", arguments: "[ID…]", argumentCount: 0...Int.max,
            summary: "Erase entries in the trash for good.",
            detail: "Their history and drafts go too, and the file is rewritten so that no word of them remains in it. "
                + "Backups and exports are not touched.",
            flags: Flag.purging, examples: ["purge 42", "purge --all --yes"], run: { try $0.purge() }),
        Command(
            name: "history", arguments: "ID", argumentCount: 1...1,
            summary: "Show an entry's versions and what each changed.",
            examples: ["history 42"], run: { try $0.history() }),
        Command(
            name: "revert", arguments: "ID VERSION", argumentCount: 2...2,
            summary: "Make an earlier version of an entry current.",
            detail: "The version that it replaces stays in the history.", examples: ["revert 42 1"],
            run: { try $0.revert() }),
        Command(
            name: "import", arguments: "PATH…", argumentCount: 1...Int.max, completion: .paths,
            summary: "Bring in entries from files, folders or another journal.",
            detail:
                "It recognises jrnl, Day One, Markdown and text notes, CSV, JSON, Core Data, Realm Studio and Daybook "
                + "journals. A PATH of - is standard input. All is imported or nothing, and importing again adds no copies.",
            flags: Flag.importing,
            examples: ["import --dry-run Export.zip", "import ~/Notes/Daily", "import diary.csv --date-order dmy"],
            run: { try $0.importEntries() }),
        Command(
            name: "export", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "Write out all entries, or those that match.",
            detail: "The formats jsonl and markdown can be imported again without loss.",
            flags: Flag.exporting + Flag.matching,
            examples: [
                "export > journal.jsonl", "export --format markdown --output Journal",
                "export date:2023 --format html --output 2023.html",
            ],
            run: { try $0.exportEntries() }),
        Command(
            name: "tags", summary: "List the tags, with how many entries have each.", flags: Flag.listingTags,
            examples: ["tags", "tags --names"],
            run: { try $0.tags() }),
        Command(
            name: "stats", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "Show totals, streaks and a calendar, or matches over the years.", flags: Flag.matching,
            examples: ["stats", "stats tag:running"], run: { try $0.stats() }),
        Command(
            name: "check", summary: "Verify the file and the index.",
            detail: "If it finds damage it says what mends it, and exits with status 1.",
            examples: ["check"], run: { try $0.check() }),
        Command(
            name: "reindex", summary: "Rebuild the search index from the entries.", examples: ["reindex"],
            run: { try $0.reindex() }),
        Command(
            name: "compact", summary: "Give unused space in the file back.", examples: ["compact"],
            run: { try $0.compact() }),
        Command(
            name: "backup", summary: "Write a verified copy of the journal.",
            detail: "The journal may be in use meanwhile.",
            flags: Flag.backingUp, examples: ["backup --output journal-copy.db"], run: { try $0.backUp() }),
        Command(
            name: "config", arguments: "[KEY [VALUE]]", argumentCount: 0...2, completion: .choice(["languages"]),
            summary: "Show or change the journal's settings.",
            detail: "The key \"languages\" lists the languages whose word forms a search uses. "
                + "The value \"default\" means English and your locale's language.",
            examples: ["config", "config languages en,de"], run: { try $0.configure() }),
        Command(
            name: "sample", summary: "Fill an empty journal with sample entries.",
            detail: "They tell four years of a made-up life, in several languages. "
                + "A journal that has entries is left alone.",
            examples: ["sample --journal sample.db"], run: { try $0.sample() }),
        Command(
            name: "completions", arguments: CompletionShell.names.joined(separator: "|"), argumentCount: 1...1,
            completion: .choice(CompletionShell.names), summary: "Print a shell's script for completing with Tab.",
            detail: "It completes commands, options, paths and your tags.",
            examples: [
                "completions bash > ~/.local/share/bash-completion/completions/daybook",
                "completions fish > ~/.config/fish/completions/daybook.fish",
            ],
            run: { try $0.completions() }),
        Command(
            name: "manual", summary: "Print the manual page, as roff.", examples: ["manual | man -l -"],
            run: { try $0.manual() }),
        help,
    ]
}
