/// daybook(1), written from the table of commands.
enum ManualPage {
    static var roff: String {
        var lines = [
            ".TH DAYBOOK 1 \"\" \"Daybook \(Daybook.version)\" \"User Commands\"",
            // Hyphenation and justified lines would break up options and examples.
            ".nh", ".ad l", ".SH NAME", "daybook \\- " + escaped(Guide.tagline),
        ]
        lines += [".SH SYNOPSIS"] + list(Guide.usages)
        lines += [".SH DESCRIPTION", escaped(Guide.introduction)]
        lines += [".SH QUERIES"] + list(Guide.queries)
        lines += [".SH OPTIONS", "Every command takes these."] + list(Flag.everywhere)
        lines += [".SH COMMANDS"] + Command.all.flatMap(section)
        lines += [".SH ENVIRONMENT"] + list(Guide.variables)
        lines += [".SH \"EXIT STATUS\""] + list(Guide.exitStatuses)
        return lines.joined(separator: "\n") + "\n"
    }

    private static func section(for command: Command) -> [String] {
        [".SS " + escaped("daybook " + command.usage), escaped(command.description)] + list(command.flags)
            + [".PP", ".RS 4", ".EX"] + command.examples.map { escaped("$ daybook " + $0) } + [".EE", ".RE"]
    }

    private static func list(_ flags: [Flag]) -> [String] {
        list(flags.map { ($0.synopsis, $0.summary) })
    }

    private static func list(_ rows: [(String, String)]) -> [String] {
        rows.flatMap { [".TP", "\\fB\(escaped($0))\\fR", escaped($1)] }
    }

    /// Roff would turn dashes and quotes into typographic ones, which a shell does not take when they are pasted.
    private static func escaped(_ text: String) -> String {
        let names: [Character: String] = [
            "\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq", "`": "\\(ga", "~": "\\(ti", "^": "\\(ha", "…": "...",
        ]
        return (text.hasPrefix(".") ? "\\&" : "") + text.map { names[$0] ?? String($0) }.joined()
    }
}
