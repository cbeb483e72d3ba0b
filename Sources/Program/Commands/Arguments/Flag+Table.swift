import DaybookFormats
import DaybookModel
import DaybookSearch
import DaybookTerminal

extension Flag {
    static let everywhere: [Flag] = [
        Flag("journal", .path, "Use this journal, or search this folder of notes, instead of the usual journal.") {
            $0.journal = $1
        },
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
            Flag("per-page", short: "n", .countOrAll("COUNT"), "Show this many entries on a page (10), or all.") {
                $0.pageSize = Int($1) ?? Options.allOnOnePage
            },
            Flag("page", .count("N"), "Show this page.") { $0.page = Int($1) },
            Flag("sort", choices(SearchRequest.Sort.self), "The order of the results.") {
                $0.sort = .init(rawValue: $1)
            },
        ] + matching + [
            Flag("about", .none, "Rank by meaning as well as by words, even if the words are found.") { options, _ in
                options.isAbout = true
            },
            Flag("full", .none, "Print the matches whole, the oldest first.") { options, _ in
                options.listings.append(.full)
            },
            Flag("mentions", .none, "Print every match in its context, one a line.") { options, _ in
                options.listings.append(.mentions)
            },
            Flag("oneline", .none, "Print each result's id, day and excerpt, parted by tabs.") { options, _ in
                options.listings.append(.oneline)
            },
            Flag("vimgrep", .none, "Print path:line:column:text for each match in a followed note.") { options, _ in
                options.listings.append(.vimgrep)
            },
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
        Flag("date", .text("DATE"), "Set the date: \"2024-03-05 21:30\", 9am, \"last night\", or photo for its time.") {
            $0.date = $1
        },
        Flag("tag", .tag, "Add a tag. It may be repeated.") { $0.tags.append($1) },
        Flag("star", .none, "Star the entry.") { options, _ in options.isStarred = true },
        Flag("set", .assignment, "Set a field, such as mood=7. With no value it is removed. It may be repeated.") {
            $0.assignments.append($1)
        },
        Flag("attach", .path, "Attach a photo or any other file. It may be repeated.") { $0.attachedPaths.append($1) },
    ]

    static let adding: [Flag] = [
        Flag("append", .none, "Add the text as a paragraph to the day's last entry, or start one.") { options, _ in
            options.isAppending = true
        },
        pipedEncoding,
        Flag("in", .path, "Add the text to the day's note in this followed folder, given by its name or path.") {
            $0.folder = $1
        },
        Flag("template", .path, "Start the editor from this file.") { $0.template = $1 },
    ]

    static let editing: [Flag] = [
        Flag("body", .text("TEXT"), "Replace the text. A TEXT of - is read from standard input.") { $0.body = $1 },
        pipedEncoding,
        Flag("untag", .tag, "Remove a tag. It may be repeated.") { $0.untags.append($1) },
        Flag("detach", .count("N"), "Take away the entry's Nth file. It may be repeated.") {
            $0.detachedNumbers.append(Int($1) ?? 1)
        },
        Flag("unstar", .none, "Take the star away.") { options, _ in options.isStarred = false },
    ]

    private static let pipedEncoding: Flag = Flag(
        "encoding", .text("NAME"), "The encoding of piped text, if not UTF-8."
    ) {
        $0.encoding = $1
    }

    static let showing: [Flag] = [
        Flag("from-match", .none, "Leave out the text above the first match, as for a preview.") { options, _ in
            options.startsAtMatch = true
        },
        Flag("file", .count("N"), "Write the entry's Nth file to a pipe, or open it in the desktop's viewer.") {
            $0.fileNumber = Int($1)
        },
    ]

    static let importing: [Flag] = [
        Flag("format", choices(ImportFormat.self), "Read it as this format: \(names(ImportFormat.self)).") {
            $0.format = $1
        },
        Flag("dry-run", .none, "Report what would happen, and save nothing.") { options, _ in options.isDryRun = true },
        Flag("undo", .none, "Take the last import back, but for the entries that were edited since.") { options, _ in
            options.isUndoing = true
        },
        Flag("no-files", .none, "Leave photos and other attached files behind.") { options, _ in
            options.leavesFiles = true
        },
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
        Flag("encoding", .text("NAME"), "The encoding of text that is not UTF-8, such as windows-1252.") {
            $0.encoding = $1
        },
        Flag("tag", .tag, "Give this tag to every entry that comes in. It may be repeated.") { $0.tags.append($1) },
        Flag("passphrase-command", .text("COMMAND"), "A command that prints the passphrase of an encrypted file.") {
            $0.passphraseCommand = $1
        },
    ]

    static let exporting: [Flag] = [
        Flag(
            "format", choices(ExportFormat.self),
            "Write this format: \(names(ExportFormat.self)). The default is what the output's name says, or jsonl."
        ) { $0.format = $1 },
        Flag("output", short: "o", .path, "Write to this file, or folder for markdown, instead of standard output.") {
            $0.output = $1
        },
        Flag("title", .text("TEXT"), "Give the html page this title instead of its file's name.") { $0.title = $1 },
        Flag("force", .none, "Replace the file if it exists.") { options, _ in options.isForced = true },
    ]

    static let backingUp: [Flag] = [
        Flag("output", short: "o", .path, "A new file for the copy, or a folder to write a dated one in.") {
            $0.output = $1
        }
    ]

    static let checking: [Flag] = [
        Flag("rescue", .path, "Copy every entry that can still be read into a new journal here.") { $0.rescuePath = $1 }
    ]

    static let counting: [Flag] = [
        Flag("by", .text("FIELD"), "Count the matches by a field, tag, weekday, month or year. Numbers get a chart.") {
            $0.countedBy = $1
        }
    ]

    static let purging: [Flag] = [
        Flag("all", .none, "Erase everything in the trash.") { options, _ in options.isForAll = true },
        Flag("history", .none, "Erase only the earlier versions of these entries, which stay.") { options, _ in
            options.isForHistory = true
        },
        Flag("yes", short: "y", .none, "Do not ask first.") { options, _ in options.isConfirmed = true },
    ]

    static let listingTags: [Flag] = [
        Flag("names", .none, "Print only the names, one a line.") { options, _ in options.tagForm = .name },
        Flag("filters", .none, "Print each as a query takes it, such as tag:sea.") { options, _ in
            options.tagForm = .filter
        },
        Flag("rename", .none, "Rename the tag OLD to NEW, or merge the two, in the text too.") { options, _ in
            options.isRenaming = true
        },
    ]

    private static func choices<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) -> Value {
        .choice(type.allCases.map(\.rawValue))
    }

    private static func names<Choice: CaseIterable & RawRepresentable<String>>(_ type: Choice.Type) -> String {
        type.allCases.map(\.rawValue).joined(separator: ", ")
    }
}
