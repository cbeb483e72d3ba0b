import DaybookMessages
import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookTerminal

/// What a command has to work with.
struct Context {
    let command: Command
    /// The arguments that are not options, without the command's name.
    let words: [String]
    let options: Options
    let environment: [String: String]
    let clock: Clock
    let console: Console
    let opened: OpenedJournal = OpenedJournal()

    init(_ invocation: Invocation, environment: [String: String]) throws {
        command = invocation.command
        words = invocation.words
        options = invocation.options
        self.environment = environment
        clock = try Clock(environment: environment)
        console = Console(color: options.color, environment: environment)
    }

    var layout: Layout { Layout(width: console.layout.width, hasColor: console.layout.hasColor, program: program) }

    var program: String { options.program }

    /// The journal's file, or the folder of notes that was named in its place.
    func journalPath() throws -> String {
        if let named = options.journal ?? variable("DAYBOOK_JOURNAL") { return named }
        guard let data = UserFolders(environment: environment).data else { throw UsageError.noHome }
        return data + "/journal.db"
    }

    /// Where models and the indexes of folders are kept. Nil if there is no home.
    var cacheFolder: String? { UserFolders(environment: environment).cache }

    /// An empty variable counts as not set.
    func variable(_ name: String) -> String? { environment[name].flatMap { $0.isEmpty ? nil : $0 } }

    /// The search that the options and these words ask for.
    func request(for words: some Collection<String>) -> SearchRequest {
        var request = options.request
        request.query = words.isEmpty ? nil : Array(words).joined(separator: " ")
        return request
    }

    /// Reads a version's number.
    func number(_ word: String) throws -> Int {
        guard let number = Int(word) else {
            throw UsageError.notANumber(word, usage: command.usage)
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
