/// One command, described once for parsing, help, the manual page and completions.
struct Command: Sendable {
    /// What its arguments are, for completion.
    enum Completion: Sendable {
        case nothing, query, paths, commands
        case choice([String])
    }

    /// A part that is made only when it is asked for, since every search looks through all the commands' names.
    typealias Deferred<Part> = @Sendable () -> Part

    let name: String
    let arguments: String
    let argumentCount: ClosedRange<Int>
    let summary: String
    let run: @Sendable (Context) throws -> Outcome
    private let makeCompletion: Deferred<Completion>
    private let makeDetail: Deferred<String>
    private let makeFlags: Deferred<[Flag]>
    private let makeVariables: Deferred<[(String, String)]>
    private let makeExamples: Deferred<[String]>

    init(
        name: String, arguments: String = "", argumentCount: ClosedRange<Int> = 0...0,
        completion: @autoclosure @escaping Deferred<Completion> = .nothing, summary: String,
        detail: @autoclosure @escaping Deferred<String> = "", flags: @autoclosure @escaping Deferred<[Flag]> = [],
        variables: @autoclosure @escaping Deferred<[(String, String)]> = [],
        examples: @autoclosure @escaping Deferred<[String]> = [], run: @escaping @Sendable (Context) throws -> Outcome
    ) {
        self.name = name
        self.arguments = arguments
        self.argumentCount = argumentCount
        self.summary = summary
        self.run = run
        makeCompletion = completion
        makeDetail = detail
        makeFlags = flags
        makeVariables = variables
        makeExamples = examples
    }

    var completion: Completion { makeCompletion() }
    var flags: [Flag] { makeFlags() }
    /// Those of the environment that its help explains.
    var variables: [(String, String)] { makeVariables() }
    /// Each without the leading "daybook".
    var examples: [String] { makeExamples() }

    var usage: String { arguments.isEmpty ? name : name + " " + arguments }

    /// What help and the manual page say of it.
    var description: String { [summary, makeDetail()].filter { !$0.isEmpty }.joined(separator: " ") }

    static func named(_ name: String) -> Command? { all.first { $0.name == name } }
}
