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
            examples: ["list", "list on:today", "list is:starred -n 30", "list --full date:2023-06"],
            run: { try $0.search(defaultSort: .newest) }),
        Command(
            name: "show", arguments: "ID [WORDS…]", argumentCount: 1...Int.max, completion: .query,
            summary: "Show an entry whole, with the words highlighted.",
            detail: "A date, the word \"last\", or a note's name or path can stand wherever an ID does.",
            flags: Flag.showing + Flag.matching,
            examples: ["show 42", "show 42 ferry", "show 2023-06-14", "show last"],
            run: { try $0.showEntry() }),
        Command(
            name: "add", arguments: "[TEXT…]", argumentCount: 0...Int.max, summary: "Write an entry.",
            detail: "Without TEXT it reads standard input if that is piped, and otherwise opens VISUAL or EDITOR. "
                + "With both, TEXT is the title. A #word or @word in the text is a tag.",
            flags: Flag.writing + Flag.adding,
            examples: [
                "add", "add \"First swim of the year.\" --tag sea --star",
                "add --date yesterday --title Notes < notes.txt", "add --append \"Rain by evening.\" --set mood=6",
                "add --in vault \"Tiles came.\"",
            ],
            run: { try $0.add() }),
        Command(
            name: "edit", arguments: "ID…", argumentCount: 1...Int.max,
            summary: "Change an entry, or tag and star several.",
            detail: "With no option it opens the editor, on the note itself if it is followed, and "
                + "at the best match of any words after the ID. "
                + "The version before is kept in the entry's history.",
            flags: Flag.writing + Flag.editing,
            examples: ["edit 42", "edit last", "edit 42 43 --tag sea --untag lake"],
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
            flags: Flag.purging, examples: ["purge 42", "purge --all --yes", "purge --history 7"],
            run: { try $0.purge() }),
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
            name: "import", arguments: "PATH…", argumentCount: 0...Int.max, completion: .paths,
            summary: "Bring in entries from files, folders or another journal.",
            detail:
                "It recognises folders of notes, CSV, JSON, Daybook journals and the exports of many journal apps. "
                + "A PATH of - is standard input. All is imported or nothing, and importing again adds no copies.",
            flags: Flag.importing,
            examples: [
                "import --dry-run Export.zip", "import ~/Notes/Daily", "import diary.csv --date-order dmy",
                "import --undo",
            ],
            run: { try $0.importEntries() }),
        folders,
        Command(
            name: "export", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "Write out all entries, or those that match.",
            detail: "The formats jsonl, json, markdown and csv can be imported again without loss.",
            flags: Flag.exporting + Flag.matching,
            examples: [
                "export > journal.jsonl", "export --format markdown --output Journal",
                "export date:2023 --output 2023.html",
            ],
            run: { try $0.exportEntries() }),
        Command(
            name: "tags", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "List the tags of all entries or of the matches, or rename one.",
            flags: Flag.listingTags + Flag.matching,
            examples: ["tags", "tags date:2023", "tags --rename trip travel"],
            run: { try $0.tags() }),
        Command(
            name: "stats", arguments: "[WORDS…]", argumentCount: 0...Int.max, completion: .query,
            summary: "Show totals, streaks and a calendar, or matches over the years.",
            flags: Flag.counting + Flag.matching,
            examples: ["stats", "stats tag:running", "stats --by place date:2023", "stats --by mood"],
            run: { try $0.stats() }),
        Command(
            name: "check", summary: "Verify the file and the index.",
            detail: "If it finds damage it says what mends it, and exits with status 1.",
            flags: Flag.checking, examples: ["check", "check --rescue rescued.db"], run: { try $0.check() }),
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
        config,
        encryption,
        mcp,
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
