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
