import DaybookMessages
import DaybookText

/// The arguments, read against the table of commands. Options may stand anywhere, and `--` ends them.
struct Invocation {
    /// An option as the user wrote it.
    private struct Given {
        let typed: String
        let value: String?
    }

    private(set) var command: Command = .search
    private(set) var words: [String] = []
    private(set) var options: Options = Options()
    private var isCommandNamed: Bool = false

    init(parsing arguments: [String]) throws {
        let given = separateOptions(from: arguments)
        if given.contains(where: { ["--help", "-h"].contains($0.typed) }) {
            words = isCommandNamed ? [command.name] : []
            command = .help
            return
        }
        for option in given { try apply(option) }
        if given.contains(where: { $0.typed == "--version" }) {
            command = .version
            words = []
        }
        guard command.argumentCount.contains(words.count) else { throw wrongCount }
        if case .query = command.completion, !arguments.contains("--") { try JrnlOption.refuse(in: words) }
        // Plain `daybook` opens the screen where there is one.
        if !isCommandNamed && words.isEmpty && given.allSatisfy({ ["--journal", "--color"].contains($0.typed) }) {
            options.isInteractive = true
        }
    }

    private mutating func apply(_ option: Given) throws {
        let typed = option.typed
        guard let flag = Self.flag(typed, among: Flag.everywhere) ?? Self.flag(typed, among: command.flags) else {
            throw unknown(typed)
        }
        if let valueName = flag.valueName, option.value == nil {
            throw UsageError.valueMissing(flag: typed, valueName: valueName)
        }
        if flag.valueName == nil, option.value != nil { throw UsageError.valueUnwanted(flag: typed) }
        try flag.validate(option.value ?? "", typed: typed)
        flag.apply(&options, option.value ?? "")
    }

    private mutating func separateOptions(from arguments: [String]) -> [Given] {
        var given: [Given] = []
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            if argument == "--" {
                words += rest
                break
            } else if Self.isOption(argument) {
                given.append(Self.option(argument, takingValueFrom: &rest))
            } else if words.isEmpty, !isCommandNamed, let named = Command.named(argument) {
                command = named
                isCommandNamed = true
            } else {
                words.append(argument)
            }
        }
        return given
    }

    /// "-rain" is a word of a query, and "-n" an option.
    private static func isOption(_ argument: String) -> Bool {
        let bytes = Array(argument.utf8)
        let isShort = bytes.count == 2 && bytes[0] == UInt8(ascii: "-") && bytes[1].isASCIILetter
        let isLong = bytes.count > 2 && bytes.starts(with: "--".utf8) && bytes[2].isASCIILetter
        return isShort || isLong
    }

    private static func option(_ argument: String, takingValueFrom rest: inout ArraySlice<String>) -> Given {
        let parts = argument.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        if parts.count == 2 { return Given(typed: String(parts[0]), value: String(parts[1])) }
        // The command may come later, but a flag takes a value under every command or under none.
        let known = flag(argument, among: Flag.everywhere) ?? flag(argument, among: Command.all.flatMap(\.flags))
        return Given(typed: argument, value: known?.valueName == nil ? nil : rest.popFirst())
    }

    private static func flag(_ typed: String, among flags: [Flag]) -> Flag? {
        flags.first { $0.spellings.contains(typed) }
    }

    private var wrongCount: UsageError {
        words.count > command.argumentCount.upperBound
            ? .tooManyArguments(command: command.name, usage: command.usage, words: words)
            : .tooFewArguments(command: command.name, usage: command.usage)
    }

    private func unknown(_ typed: String) -> UsageError {
        let owners = Command.all.filter { Self.flag(typed, among: $0.flags) != nil }.map(\.name)
        guard owners.isEmpty else { return .flagOfOtherCommands(flag: typed, owners: owners, command: command.name) }
        let nearest = Self.nearest(to: typed, among: (command.flags + Flag.everywhere).map { "--" + $0.long })
        return .unknownFlag(typed, nearest: nearest, command: command.name)
    }

    /// The name that the typed one abbreviates, or else one that is a slip or two away.
    static func nearest(to typed: String, among names: [String]) -> String? {
        guard (3...40).contains(typed.utf8.count) else { return nil }
        let distances = names.map {
            $0.hasPrefix(typed) ? 0 : Array($0.utf8).difference(from: Array(typed.lowercased().utf8)).count
        }
        return zip(names, distances).filter { $1 <= 3 }.min { $0.1 < $1.1 }?.0
    }
}
