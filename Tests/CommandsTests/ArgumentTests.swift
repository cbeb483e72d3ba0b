import Foundation
import Support
import Testing

struct ArgumentTests {
    @Test func aSuggestedCommandNamesTheSameJournal() throws {
        let daybook = try Binary()
        try daybook.scratch.write("2024-03-05.md", "A heron.")
        let imported = try daybook.run("--journal", "my work.db", "import", "2024-03-05.md")
        #expect(imported.errors.contains("Started a new journal"))
        try daybook.run("--journal", "my work.db", "delete", "1")
        let program = "daybook --journal 'my work.db'"
        #expect(try daybook.run("--journal", "my work.db", "trash").output.contains(program + " purge ID"))
        #expect(try daybook.run("--journal", "my work.db", "show", "1").errors.contains(program + " restore 1"))
    }

    @Test func twoWaysToListAreRefused() throws {
        let result = try Binary.with("A heron.").run("heron", "--full", "--oneline")
        #expect(result.status == 2 && result.errors.contains("cannot be used together"))
    }

    @Test func optionsMayStandAnywhere() throws {
        let daybook = try Binary.with("red fox", "red kite", "grey fox")
        for line in ["-n 1 --ids list red", "list --ids red --per-page=1", "list red --ids -n 1"] {
            #expect(try daybook.shell("daybook " + line).output == "2\n", "\(line)")
        }
    }

    @Test func twoDashesEndOptionsAndCommands() throws {
        let daybook = try Binary.with("a list")
        #expect(try daybook.object("add", "--", "--star", "-n")["body"] as? String == "--star -n")
        #expect(try daybook.ids("--", "list") == [1])
        #expect(try daybook.ids("search", "list") == [1])
    }

    @Test func aDashAndAWordExcludes() throws {
        #expect(try Binary.with("night walk", "day walk").ids("walk", "-night") == [2])
    }

    @Test(arguments: [
        ("--jsno", "There is no option --jsno. Did you mean --json?"),
        ("list --expl", "Did you mean --explain?"),
        (
            "fog --tag sea",
            "--tag is an option of add, edit, import and folders, not of search. In a query, write tag:VALUE."
        ),
        ("add x --any", "--any is an option of search, list, show, export, tags and stats, not of add."),
        ("list -n", "-n needs a value.\nWrite it as -n COUNT."),
        ("list --json=yes", "--json takes no value.\nWrite it as --json alone."),
        ("list -n 0", "-n needs a whole number from 1 up"),
        ("list --sort best", "Choose from: relevance, newest, oldest"),
        ("show", "Usage: daybook show ID"), ("show x", "\"x\" is not a number,"), ("show 9", "There is no entry 9."),
        ("history of art", "daybook search history of art"), ("help lst", "Did you mean list?"),
        ("date:soon", "\"soon\""), ("add x --date 03/04/2024", "either way round"),
        ("config colour", "There is no setting"),
    ])
    func mistakeIsExplainedAndChangesNothing(line: String, message: String) throws {
        let daybook = try Binary.with("one")
        let result = try daybook.shell("daybook " + line)
        #expect(result.status == 2 && result.output == "")
        #expect(result.errors.contains(message))
        #expect(try daybook.ids() == [1])
    }

    @Test func statusSaysWhetherSomethingWasFound() throws {
        let daybook = try Binary.with("heron")
        for line in ["search", "list", "--json", "--count", "--ids", "stats", "export"] {
            #expect(try daybook.shell("daybook \(line) heron").status == 0, "\(line)")
            #expect(try daybook.shell("daybook \(line) zebra").status == 1, "\(line)")
        }
        #expect(try daybook.run("").status == 1)
    }

    @Test func versionNamesItsParts() throws {
        #expect(try Binary().object("--version").lacking("daybook format sqlite icu") == [])
    }

    private static func runWithoutProc(_ arguments: [String]) throws -> Binary.Result {
        let script = #"mount -t tmpfs none /proc && exec "$@""#
        return try Binary().run("unshare", ["--map-root-user", "--mount", "sh", "-c", script, "sh"] + arguments)
    }

    @Test(.enabled(if: try runWithoutProc(["true"]).status == 0, "This system allows no mount namespace."))
    func argumentsArriveWhereProcIsNotMounted() throws {
        #expect(try Self.runWithoutProc([Binary.path, "--version"]).output.hasPrefix("daybook "))
    }
}
