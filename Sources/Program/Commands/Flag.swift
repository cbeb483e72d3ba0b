import DaybookFormats
import DaybookModel
import DaybookSearch
import DaybookSystem
import DaybookText
import Terminal

/// One option, described once for parsing, help, the manual page and completions.
struct Flag: Sendable {
    enum Value: Sendable {
        case none
        case text(String)
        case count(String)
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
        _ long: String, short: Character? = nil, _ value: Value = .none, _ summary: String,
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
        case .text(let name), .count(let name): name
        case .choice(let choices): choices.count <= 3 ? choices.joined(separator: "|") : long.uppercased()
        case .path: "PATH"
        case .tag: "TAG"
        }
    }

    /// "-n, --per-page COUNT".
    var synopsis: String { spellings.joined(separator: ", ") + (valueName.map { " " + $0 } ?? "") }

    /// "-n" and "--per-page".
    var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + ["--" + long] }

    /// How to write it properly. `typed` is the flag as the user wrote it.
    func advice(typed: String) -> String { "Write it as \(typed)\(valueName.map { " " + $0 } ?? " alone")." }

    /// Refuses a value that this flag cannot take. `typed` is the flag as the user wrote it.
    func validate(_ text: String, typed: String) throws {
        switch value {
        case .count where (Int(text) ?? 0) < 1:
            throw Problem("\(typed) needs a whole number from 1 up, not \"\(text)\".", next: "For example: \(typed) 2")
        case .choice(let choices) where !choices.contains(text):
            throw Problem("\(typed) cannot be \"\(text)\".", next: "Choose from: " + choices.joined(separator: ", "))
        case .path where text.isEmpty, .tag where text.isBlank:
            throw Problem("\(typed) was given an empty value.", next: advice(typed: typed))
        default:
            break
        }
    }
}

extension Flag {
    static let everywhere: [Flag] = [
        Flag("journal", .path, "Use this journal instead of the usual one.") { $0.journal = $1 },
        Flag("json", .none, "Print JSON.") { options, _ in options.wantsJSON = true },
        Flag("color", choices(Console.ColorChoice.self), "When to use colour.") {
            $0.color = .init(rawValue: $1) ?? .auto
        },
        Flag("help", short: "h", .none, "Show help.") { _, _ in },
        Flag("version", .none, "Show the versions of Daybook, its file format, SQLite and ICU.") { _, _ in },
    ]

    static let matching: [Flag] = [
        Flag("any", .none, "Find entries with any of the words, not only those with all.") { options, _ in
            options.request.anyWord = true
        },
        Flag("exact", .none, "Read every word as if it were quoted, and never widen.") { options, _ in
            options.request.isExact = true
        },
        Flag("contains", .text("TEXT"), "Keep only entries with this text in them, in any case.") {
            $0.request.contains = $1
        },
    ]

    static let searching: [Flag] =
        [
            Flag("per-page", short: "n", .count("COUNT"), "Show this many entries on a page (10).") {
                $0.pageSize = Int($1)
            },
            Flag("page", .count("N"), "Show this page.") { $0.page = Int($1) },
            Flag("sort", choices(SearchRequest.Sort.self), "The order of the results.") {
                $0.sort = .init(rawValue: $1)
            },
        ] + matching + [
            Flag("count", .none, "Print only the number of matches.") { options, _ in options.wantsCount = true },
            Flag("ids", .none, "Print only ids: all of them, unless -n is given.") { options, _ in
                options.wantsIDs = true
            },
            Flag("explain", .none, "Show how the query was read, and the parts of each score.") { options, _ in
                options.request.explains = true
            },
            Flag("interactive", short: "i", .none, "Search as you type.") { options, _ in options.isInteractive = true
            },
        ]

    static let writing: [Flag] = [
        Flag("title", .text("TEXT"), "Set the title.") { $0.title = $1 },
        Flag("date", .text("DATE"), "Set the date: 2024-03-05, \"2024-03-05 21:30\", yesterday, \"last friday\".") {
            $0.date = $1
        },
        Flag("tag", .tag, "Add a tag. It may be repeated.") { $0.tags.append($1) },
        Flag("star", .none, "Star the entry.") { options, _ in options.isStarred = true },
    ]

    static let editing: [Flag] = [
        Flag("body", .text("TEXT"), "Replace the text.") { $0.body = $1 },
        Flag("untag", .tag, "Remove a tag. It may be repeated.") { $0.untags.append($1) },
        Flag("unstar", .none, "Take the star away.") { options, _ in options.isStarred = false },
    ]

    static let importing: [Flag] = [
        Flag("format", choices(ImportFormat.self), "Read it as this format: \(names(ImportFormat.self)).") {
            $0.format = $1
        },
        Flag("dry-run", .none, "Report what would happen, and save nothing.") { options, _ in options.isDryRun = true },
        Flag("timezone", .text("ZONE"), "The zone of times that name none, such as Europe/Vienna or +09:00.") {
            $0.timeZone = $1
        },
        Flag("date-order", .choice(["dmy", "mdy"]), "Whether the day or the month comes first in 03/04/2024.") {
            $0.dateOrder = .init(rawValue: $1)
        },
        Flag("table", .text("NAME"), "The table or class that holds the entries.") { $0.table = $1 },
        Flag("title-field", .text("NAME"), "The column or key that holds the title.") { $0.titleField = $1 },
        Flag("text-field", .text("NAME"), "The column or key that holds the text.") { $0.textField = $1 },
        Flag("date-field", .text("NAME"), "The column or key that holds the date.") { $0.dateField = $1 },
        Flag("encoding", .text("NAME"), "The encoding of the text, such as windows-1251.") { $0.encoding = $1 },
    ]

    static let exporting: [Flag] = [
        Flag(
            "format", choices(ExportFormat.self),
            "Write this format: \(names(ExportFormat.self)). The first is the default."
        ) { $0.format = $1 },
        Flag("output", short: "o", .path, "Write to this file, or folder for markdown, instead of standard output.") {
            $0.output = $1
        },
        Flag("force", .none, "Replace the file if it exists.") { options, _ in options.isForced = true },
    ]

    static let backingUp: [Flag] = [
        Flag("output", short: "o", .path, "Where to write the copy. It must not exist yet.") { $0.output = $1 }
    ]

    static let purging: [Flag] = [
        Flag("all", .none, "Erase everything in the trash.") { options, _ in options.isForAll = true },
        Flag("yes", short: "y", .none, "Do not ask first.") { options, _ in options.isConfirmed = true },
    ]

    static let listingTags: [Flag] = [
        Flag("names", .none, "Print only the names, one a line.") { options, _ in options.tagForm = .name },
        Flag("filters", .none, "Print each as a query takes it, such as tag:sea.") { options, _ in
            options.tagForm = .filter
        },
    ]

    private static func choices<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) -> Value {
        .choice(type.allCases.map(\.rawValue))
    }

    private static func names<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) -> String {
        type.allCases.map(\.rawValue).joined(separator: ", ")
    }
}
