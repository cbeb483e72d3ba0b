import DaybookModel
import DaybookSQLite
import DaybookSearch
import DaybookStore
import DaybookSystem
import DaybookText
import Terminal

/// What a command has to work with.
struct Context {
    let command: Command
    /// The arguments that are not options, without the command's name.
    let words: [String]
    let options: Options
    let environment: [String: String]
    let clock: Clock
    let console: Console

    init(_ invocation: Invocation, environment: [String: String]) {
        (command, words, options) = (invocation.command, invocation.words, invocation.options)
        self.environment = environment
        clock = Clock(zone: Zone(environment: environment))
        console = Console(color: options.color, environment: environment)
    }

    var layout: Layout { console.layout }

    /// How a suggested command must begin to reach the same journal.
    var program: String { "daybook" + (options.journal.map { " --journal " + Shell.quoted($0) } ?? "") }

    func journalPath() throws -> String {
        func variable(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }
        let data = variable("XDG_DATA_HOME") ?? variable("HOME").map { $0 + "/.local/share" }
        guard let path = options.journal ?? variable("DAYBOOK_JOURNAL") ?? data.map({ $0 + "/daybook/journal.db" })
        else {
            throw Problem(
                "HOME is not set, so there is no usual place for the journal.", next: "Name one with --journal PATH.")
        }
        return path
    }

    func journal(_ opening: Journal.Opening = .existing, at path: String? = nil) throws -> Journal {
        try Journal(
            path: path ?? journalPath(), opening: opening, clock: clock,
            localeLanguage: Language(environment: environment),
            whileLocked: { waited in
                if waited == 1500 && File.standardError.isTerminal {
                    Console.tell("Waiting for another program to finish with the journal…")
                }
                return waited < Database.longestWait
            })
    }

    /// The search that the options and these words ask for.
    func request(for words: some Collection<String>) -> SearchRequest {
        var request = options.request
        request.query = words.isEmpty ? nil : words.joined(separator: " ")
        return request
    }

    /// Reads an entry's or a version's number.
    func number(_ word: String) throws -> Int {
        guard let number = Int(word) else {
            throw Problem(
                "\"\(word)\" is not a number.",
                next: "Usage: daybook \(command.usage)\nSearch results show each entry's ID on the left.")
        }
        return number
    }

    /// Prints one or the other, as `--json` says.
    func show(json: @autoclosure () -> JSON, or lines: @autoclosure () -> [StyledText]) throws {
        try options.wantsJSON ? console.show(json: json()) : console.show(lines())
    }

    func show(json: JSONObject, or sentence: String) throws {
        try show(json: .object(json), or: layout.paragraph(StyledText(sentence)))
    }
}
