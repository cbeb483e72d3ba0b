import Host
import Model
import SQLite
import Store
import Terminal
import Text

/// The text that help and the manual page share.
enum Guide {
    static let tagline: String = "a search-first journal for the terminal"

    static let usages: [(String, String)] = [
        ("daybook", "Search as you type. F1 there lists the keys."),
        ("daybook WORDS…", "Find entries, the best match first."),
        ("daybook COMMAND …", "Run one of the commands below."),
    ]

    static let queries: [(String, String)] = [
        ("ferry fog", "Both words, in any form or case. Close together ranks higher."),
        ("'\"north pier\"'", "Those words, in that order and form."),
        ("ferry OR boat", "Either. Brackets group, and A NEAR B means within ten words."),
        ("-rain", "Without that word, phrase or filter."),
        ("'*house'  'light*'", "The end, start or inside of a word."),
        ("title:fog  body:fog", "In that field."),
        ("tag:sea  is:starred", "With that tag, or a star."),
        ("date:2021..2023-06", "In that period. Also after:2021 and before:yesterday."),
        ("on:09-02  on:today", "On that day in any year."),
    ]

    static let variables: [(String, String)] = [
        (
            "DAYBOOK_JOURNAL",
            "The journal's file. The default is daybook/journal.db under XDG_DATA_HOME, or ~/.local/share."
        ),
        ("VISUAL, EDITOR", "The editor, with any arguments."),
        ("PAGER", "Shows output that is longer than the screen. Set it empty for none."),
        ("NO_COLOR", "Turns colour off. Matches are then shown in [brackets]."),
    ]

    static let exitStatuses: [(String, String)] = [
        ("0", "Done, or found."), ("1", "Nothing was found, or check found damage."),
        ("2", "Anything else. The cause is on standard error."),
    ]
}

extension Context {
    func help() throws -> Outcome {
        let layout = Layout(width: layout.width ?? 100, hasColor: layout.hasColor)
        func section(_ title: String, _ rows: [(String, String)]) -> [StyledText] {
            rows.isEmpty
                ? []
                : ["", StyledText(title, .heading)]
                    + layout.table(rows.map { (StyledText($0, .tag), StyledText($1)) }, indent: 2)
        }
        let everywhere = section("Options of every command", Flag.everywhere.map { ($0.synopsis, $0.summary) })
        guard let name = words.first else {
            try console.show(
                ["Daybook, \(Guide.tagline)."] + section("Usage", Guide.usages) + section("Queries", Guide.queries)
                    + section("Commands", Command.all.map { ($0.usage, $0.summary) }) + everywhere
                    + section("Environment", Guide.variables) + [
                        "", "For a command's own options and examples, run: daybook help COMMAND",
                    ])
            return .done
        }
        guard let command = Command.named(name) else {
            let nearest = Invocation.nearest(to: name, among: Command.all.map(\.name)).map { " Did you mean \($0)?" }
            throw Problem("There is no command \"\(name)\"." + (nearest ?? ""), next: "For the list, run: daybook help")
        }
        var lines =
            [StyledText("daybook \(command.usage)", .heading), ""]
            + layout.paragraph("\(command.summary) \(command.detail)")
        lines += section("Options", command.flags.map { ($0.synopsis, $0.summary) }) + everywhere
        if case .query = command.completion { lines += section("Queries", Guide.queries) }
        try console.show(lines + ["", StyledText("Examples", .heading)] + command.examples.map { "  daybook \($0)" })
        return .done
    }

    func version() throws -> Outcome {
        try show(
            json: [
                "daybook": .string(Daybook.version), "format": .integer(Schema.version),
                "sqlite": .string(Database.version), "icu": .string(ICU.loadedVersion),
            ],
            or:
                "daybook \(Daybook.version)\nformat \(Schema.version), SQLite \(Database.version), ICU \(ICU.loadedVersion)"
        )
        return .done
    }
}
