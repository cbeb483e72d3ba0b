/// A shell that Daybook writes a completion script for.
///
/// Each script finds the command as `Invocation` does, and asks `daybook tags` for tags. A tag can be any text, so
/// no script evaluates one, nor any word of the line.
enum CompletionShell: String, CaseIterable {
    case bash, zsh, fish

    static var names: [String] { allCases.map(\.rawValue) }

    var script: String {
        switch self {
        case .bash: BashCompletions.script
        case .zsh: ZshCompletions.script
        case .fish: FishCompletions.script
        }
    }
}
