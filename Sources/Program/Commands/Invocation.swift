import DaybookSystem
import DaybookText

/// The arguments, read against the table of commands. Options may stand anywhere, and `--` ends them.
struct Invocation {
    private typealias Given = (typed: String, value: String?)

    private(set) var command: Command = .search
    private(set) var words: [String] = []
    private(set) var options: Options = Options()
    private var isCommandNamed: Bool = false

    init(parsing arguments: [String]) throws {
        let given = try separateOptions(from: arguments)
        if given.contains(where: { ["--help", "-h"].contains($0.typed) }) {
            (words, command) = (isCommandNamed ? [command.name] : [], .help)
            return
        }
        for (typed, value) in given {
            guard let flag = Self.flag(typed, among: command.flags + Flag.everywhere) else { throw unknown(typed) }
            guard (flag.valueName == nil) == (value == nil) else {
                throw Problem(
                    "\(typed) \(value == nil ? "needs a" : "takes no") value.", next: flag.advice(typed: typed))
            }
            try flag.validate(value ?? "", typed: typed)
            flag.apply(&options, value ?? "")
        }
        if given.contains(where: { $0.typed == "--version" }) { (command, words) = (.version, []) }
        guard command.argumentCount.contains(words.count) else { throw wrongCount }
        // Plain `daybook` opens the screen where there is one.
        if !isCommandNamed && words.isEmpty && given.allSatisfy({ ["--journal", "--color"].contains($0.typed) }) {
            options.isInteractive = true
        }
    }

    private mutating func separateOptions(from arguments: [String]) throws -> [Given] {
        var given: [Given] = []
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            let bytes = Array(argument.utf8)
            let isShort = bytes.count == 2 && bytes[0] == 0x2D && bytes[1].isASCIILetter
            if argument == "--" {
                words += rest
                break
            } else if isShort || (bytes.starts(with: "--".utf8) && bytes[2].isASCIILetter) {
                let parts = bytes.split(separator: 0x3D, maxSplits: 1, omittingEmptySubsequences: false).map {
                    String(utf8: $0)
                }
                // The command may come later, but a flag takes a value under every command or under none.
                let takesValue =
                    Self.flag(parts[0], among: Flag.everywhere + Command.all.flatMap(\.flags))?.valueName != nil
                given.append((parts[0], parts.count == 2 ? parts[1] : takesValue ? rest.popFirst() : nil))
            } else if words.isEmpty, !isCommandNamed, let named = Command.named(argument) {
                (command, isCommandNamed) = (named, true)
            } else {
                words.append(argument)
            }
        }
        return given
    }

    private static func flag(_ typed: String, among flags: [Flag]) -> Flag? {
        flags.first { $0.spellings.contains(typed) }
    }

    private var wrongCount: Problem {
        let usage = "Usage: daybook \(command.usage)\nFor its options and examples, run: daybook help \(command.name)"
        guard words.count > command.argumentCount.upperBound else {
            return Problem("Too few arguments for \(command.name).", next: usage)
        }
        let query = ([command.name] + words).map(Shell.quoted).joined(separator: " ")
        return Problem(
            "Too many arguments for \(command.name).",
            next: usage + "\nTo search for those words, run: daybook search \(query)")
    }

    private func unknown(_ typed: String) -> Problem {
        let help = "For the options, run: daybook help \(command.name)"
        let owners = Command.all.filter { Self.flag(typed, among: $0.flags) != nil }.map(\.name)
        guard owners.isEmpty else {
            let instead =
                typed == "--tag" || typed == "--date" || typed == "--title"
                ? " In a query, write \(typed.dropFirst(2)):VALUE." : ""
            return Problem(
                "\(typed) is an option of \(Self.listed(owners)), not of \(command.name).\(instead)",
                next: help)
        }
        let nearest = Self.nearest(to: typed, among: (command.flags + Flag.everywhere).map { "--" + $0.long })
        return Problem(
            "There is no option \(typed)." + (nearest.map { " Did you mean \($0)?" } ?? ""),
            next: help + (nearest == nil ? "\nTo use it as text, put -- before it." : ""))
    }

    /// "a, b and c".
    private static func listed(_ names: [String]) -> String {
        let head = names.dropLast().joined(separator: ", ")
        return ([head] + names.suffix(1)).filter { !$0.isEmpty }.joined(separator: " and ")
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
