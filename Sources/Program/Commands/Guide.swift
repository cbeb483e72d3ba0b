/// The text that help and the manual page share.
enum Guide {
    static let tagline: String = "a search-first journal for the terminal"

    static let introduction: String =
        "Daybook keeps a journal in one SQLite file, and finds a half-remembered day from a few of its words. "
        + "Options may stand anywhere, and -- ends them. The other arguments are joined with spaces to make the query."

    static let usages: [(String, String)] = [
        ("daybook", "Search as you type. F1 there lists the keys."),
        ("daybook WORDS…", "Find entries, the best match first."),
        ("daybook COMMAND …", "Run one of the commands below."),
    ]

    static let queries: [(String, String)] = [
        ("ferry fog", "Both words, in any form or case. Close together ranks higher."),
        ("'\"north pier\"'", "Those words, in that order and form."),
        ("ferry OR boat", "Either. Brackets group, and A NEAR B means within ten words, NEAR/3 within three."),
        ("-rain", "Without that word, phrase or filter."),
        ("'*house'  'light*'", "The end, start or inside of a word."),
        ("title:fog  body:fog", "In that field."),
        ("tag:sea  is:starred", "With that tag, or a star."),
        ("is:trashed  is:history", "In the trash, or in what entries said earlier."),
        ("place:lisbon  'mood:>5'", "With that field. Also mood:3..5 and has:photos."),
        ("in:vault  like:42", "In that followed folder; similar to that entry."),
        ("path:trips  links:rome", "Notes with that in their path; what links to that note."),
        ("is:undated", "Notes with no date of their own."),
        ("date:2021..2023-06", "In that period. Also after:2021 and before:yesterday."),
        ("on:09-02  on:today", "On that day in any year."),
    ]

    static let variables: [(String, String)] = [
        (
            "DAYBOOK_JOURNAL",
            "The journal's file. The default is daybook/journal.db under XDG_DATA_HOME, or ~/.local/share."
        ),
        ("DAYBOOK_NOW", "Sets the clock, as in 2024-03-05, for scripts and tests."),
        ("XDG_CACHE_HOME", "Models, and the indexes of folders, are under daybook here, or in ~/.cache."),
        ("DAYBOOK_PASSPHRASE_COMMAND", "Prints the passphrase of an encrypted journal."),
        ("DAYBOOK_NEW_PASSPHRASE_COMMAND", "Prints a new one, for the command encryption."),
        ("VISUAL, EDITOR", "The editor, with any arguments."),
        ("PAGER", "Shows output that is longer than the screen. Set it empty for none."),
        ("NO_COLOR", "Turns colour off. Matches are then shown in [brackets]."),
        ("TZ", "The time zone of new entries, and of words such as today."),
        ("LC_ALL, LC_MESSAGES, LANG", "The first that is set names a language whose word forms are searched."),
        ("COLUMNS", "The width of the output, instead of the terminal's."),
    ]

    static let exitStatuses: [(String, String)] = [
        ("0", "Done, or found."), ("1", "Nothing was found, or check found damage."),
        ("2", "Anything else. The cause is on standard error."),
    ]
}
