import DaybookSystem

/// The arguments that an editor understands, told from its name.
package enum EditorDialect: Equatable {
    /// Takes `+LINE`, and keeps text of its own outside the file's folder unless it is told not to.
    case vim
    /// `+LINE FILE`
    case plusLine
    /// `FILE:LINE`
    case fileColonLine
    /// `--goto FILE:LINE`
    case goto
    /// `--line LINE FILE`
    case lineOption
    case unknown

    package init(command: String, environment: [String: String]) {
        let program = Self.program(in: command)
        // `editor` and `vi` are links to whatever the system has, such as vim.basic.
        let places = program.contains("/") ? [program] : Shell.places(of: program, environment: environment)
        let real = places.first { FileSystem.status(of: $0) != nil }.map(FileSystem.resolved) ?? program
        self = Self.named(real) ?? Self.named(program) ?? .unknown
    }

    package func arguments(opening path: String, atLine line: Int) -> [String] {
        switch self {
        case .vim, .plusLine: ["+\(line)", path]
        case .fileColonLine: ["\(path):\(line)"]
        case .goto: ["--goto", "\(path):\(line)"]
        case .lineOption: ["--line", "\(line)", path]
        case .unknown: [path]
        }
    }

    /// Vim would write registers, searches and undo history to the home folder. Its swap file is held back until the
    /// user's settings are read, and then goes beside the draft.
    package var argumentsToLeaveNoTrace: [String] {
        guard self == .vim else { return [] }
        return ["-n", "-i", "NONE", "-c", "set noundofile backupdir=. directory=. updatecount=200"]
    }

    private static func named(_ path: String) -> EditorDialect? {
        switch FileSystem.name(of: path).prefix(while: { $0 != "." && $0 != "-" }) {
        case "vim", "nvim", "gvim", "mvim": .vim
        case "vi", "nvi", "nano", "pico", "emacs", "emacsclient", "micro", "kak", "joe", "jed", "mg", "ne", "mcedit",
            "gedit":
            .plusLine
        case "hx", "helix", "subl", "sublime_text", "zed", "zeditor": .fileColonLine
        case "code", "codium", "cursor": .goto
        case "kate", "kwrite", "mate", "idea": .lineOption
        default: nil
        }
    }

    /// The first word of the command, which may be in quotes.
    private static func program(in command: String) -> String {
        let text = command.drop(while: \.isWhitespace)
        guard let quote = text.first, quote == "\"" || quote == "'" else {
            return String(text.prefix { !$0.isWhitespace })
        }
        return String(text.dropFirst().prefix { $0 != quote })
    }
}
