import DaybookMessages
import DaybookModel
import DaybookSQLite
import DaybookStore
import DaybookSystem
import DaybookTerminal
import DaybookText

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
            var lines: [StyledText] = ["Daybook, \(Guide.tagline)."]
            lines += section("Usage", Guide.usages)
            lines += section("Queries", Guide.queries)
            lines += section("Commands", Command.all.map { ($0.usage, $0.summary) })
            lines += everywhere
            lines += ["", "For a command's own options and examples, run: daybook help COMMAND"]
            lines += ["For the variables of the environment, run: daybook help config"]
            try console.show(lines)
            return .done
        }
        guard let command = Command.named(name) else {
            throw UsageError.unknownCommand(name, nearest: Invocation.nearest(to: name, among: Command.all.map(\.name)))
        }
        var lines =
            [StyledText("daybook \(command.usage)", .heading), ""]
            + layout.paragraph(StyledText(command.description))
        lines += section("Options", command.flags.map { ($0.synopsis, $0.summary) }) + everywhere
        if case .query = command.completion { lines += section("Queries", Guide.queries) }
        lines += section("Environment", command.variables)
        try console.show(lines + ["", StyledText("Examples", .heading)] + command.examples.map { "  daybook \($0)" })
        return .done
    }

    func completions() throws -> Outcome {
        guard let shell = CompletionShell(rawValue: words[0]) else {
            throw UsageError.unknownShell(words[0], choices: CompletionShell.names)
        }
        return try write(shell.script)
    }

    func manual() throws -> Outcome {
        try write(ManualPage.roff)
    }

    func version() throws -> Outcome {
        try show(
            json: [
                "daybook": .string(Daybook.version), "format": .integer(Schema.version),
                "sqlite": .string(Database.version), "icu": .string(ICU.version),
            ],
            or:
                "daybook \(Daybook.version)\nformat \(Schema.version), SQLite \(Database.version), ICU \(ICU.version)"
        )
        return .done
    }

    /// Text for another program to read, so it is neither wrapped nor paged.
    private func write(_ text: String) throws -> Outcome {
        try options.wantsJSON ? console.show(json: .object(["text": .string(text)])) : File.standardOutput.write(text)
        return .done
    }
}
