import DaybookMessages
import DaybookText

/// One option, described once for parsing, help, the manual page and completions.
struct Flag: Sendable {
    enum Value: Sendable {
        case none
        case text(String)
        case count(String)
        /// A count, or the word "all".
        case countOrAll(String)
        /// KEY=VALUE.
        case assignment
        case choice([String])
        case path
        case tag
    }

    let long: String
    var short: Character?
    let value: Value
    let summary: String
    let apply: @Sendable (inout Options, String) -> Void

    init(
        _ long: String, short: Character? = nil, _ value: Value, _ summary: String,
        apply: @escaping @Sendable (inout Options, String) -> Void
    ) {
        self.long = long
        self.short = short
        self.value = value
        self.summary = summary
        self.apply = apply
    }

    var valueName: String? {
        switch value {
        case .none: nil
        case .text(let name), .count(let name), .countOrAll(let name): name
        case .assignment: "KEY=VALUE"
        case .choice(let choices): choices.count <= 3 ? choices.joined(separator: "|") : long.uppercased()
        case .path: "PATH"
        case .tag: "TAG"
        }
    }

    /// "-n, --per-page COUNT".
    var synopsis: String { spellings.joined(separator: ", ") + (valueName.map { " " + $0 } ?? "") }

    /// "-n" and "--per-page".
    var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--" + long] }

    /// Refuses a value that this flag cannot take. `typed` is the flag as the user wrote it.
    func validate(_ text: String, typed: String) throws {
        let isCount = (Int(text) ?? 0) >= 1
        switch value {
        case .count where !isCount:
            throw UsageError.notACount(flag: typed, given: text, takesAll: false)
        case .countOrAll where !isCount && text != "all":
            throw UsageError.notACount(flag: typed, given: text, takesAll: true)
        case .choice(let choices) where !choices.contains(text):
            throw UsageError.notAChoice(flag: typed, given: text, choices: choices)
        case .path where text.isEmpty, .tag where text.isBlank:
            throw UsageError.emptyValue(flag: typed, valueName: valueName ?? "")
        default:
            break
        }
    }
}
